package server

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pocketarcade/internal/decency"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/server/boards"
)

var (
	errNoToken      = refusal{status: http.StatusUnauthorized, message: "this needs a player's bearer token"}
	errUnknownToken = refusal{status: http.StatusUnauthorized, message: "no player has that token on this server"}

	sha256Hex = regexp.MustCompile(`^[0-9a-f]{64}$`)
)

type playerJSON struct {
	Number int64  `json:"number"`
	ID     string `json:"id"`
	Name   string `json:"name"`
	Banned bool   `json:"-"`
}

// CheckName returns a name as the boards would show it, or why they will not.
func CheckName(name string) (string, error) {
	// Normalising comes first, because it can make a name longer.
	name, err := identity.CleanName(norm.NFC.String(name))
	if err == nil && !decency.FitName(name) {
		err = msg.Error("online.refused.name", "that name is not allowed on the boards")
	}
	return name, err
}

func (f fields) name() (string, error) {
	name, err := f.text("name")
	if err != nil {
		return "", err
	}
	name, err = CheckName(name)
	if err != nil {
		return "", invalid{"name", err}
	}
	return name, nil
}

// bearerToken returns "" if a request has none.
func bearerToken(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// authenticate returns the player whose token a request bears.
func (s *server) authenticate(r *http.Request) (boards.Player, error) {
	token := bearerToken(r)
	if token == "" {
		return boards.Player{}, errNoToken
	}
	player, err := s.Boards.PlayerByToken(r.Context(), identity.HashToken(token))
	if errors.Is(err, boards.ErrNotFound) {
		err = errUnknownToken
	}
	return player, err
}

func (s *server) register(w http.ResponseWriter, r *http.Request) error {
	body, err := readFields(w, r, "player")
	if err != nil {
		return err
	}
	enrolment, err := readEnrolment(body)
	if err != nil {
		return err
	}
	enrolment.Server.ID, err = s.Boards.ID(r.Context())
	if err != nil {
		return err
	}
	id, err := enrolment.Verify()
	if err != nil {
		return invalid{"signature", err}
	}
	if err := s.checkAddress(r, enrolment.Server.Address); err != nil {
		return invalid{"address", err}
	}
	name, err := s.nameToRegister(r.Context(), body, id.String())
	if err != nil {
		return err
	}
	player, created, err := s.Boards.Register(r.Context(), id.String(), name, enrolment.TokenHash)
	if errors.Is(err, boards.ErrClosed) {
		return invalid{"player", errors.New(online.ReasonClosed)}
	}
	if err != nil {
		return err
	}
	w.Header().Set("Location", s.origin(r)+"/players/"+player.ID)
	if created {
		return sendJSON(w, http.StatusCreated, playerJSON(player))
	}
	return sendJSON(w, http.StatusOK, playerJSON(player))
}

// nameToRegister returns the name in a registration. A known player keeps the name that they have, so a new
// one that is not allowed does not lock them out.
func (s *server) nameToRegister(ctx context.Context, body fields, id string) (string, error) {
	name, nameErr := body.name()
	if nameErr == nil {
		return name, nil
	}
	known, err := s.Boards.Player(ctx, id)
	if errors.Is(err, boards.ErrNotFound) {
		return "", nameErr
	}
	return known.Name, err
}

func readEnrolment(body fields) (e identity.Enrolment, err error) {
	e.PublicKey, err = body.text("public_key")
	if err != nil {
		return e, err
	}
	e.TokenHash, err = body.text("token_hash")
	if err != nil {
		return e, err
	}
	e.Server.Address, err = body.text("address")
	if err != nil {
		return e, err
	}
	e.Signature, err = body.text("signature")
	if err != nil {
		return e, err
	}
	if !sha256Hex.MatchString(e.TokenHash) {
		return e, invalid{"token_hash", errors.New("must be a SHA-256 in lower-case hex")}
	}
	return e, nil
}

func (s *server) showPlayer(w http.ResponseWriter, r *http.Request) error {
	id, err := identity.ParseID(pathID(r))
	if err != nil {
		return errNoPlayer
	}
	player, err := s.Boards.Player(r.Context(), id.String())
	if err != nil {
		return err
	}
	if player.Banned {
		return errNoPlayer
	}
	return sendJSON(w, http.StatusOK, playerJSON(player))
}

// authenticateSelf returns the player that the path names, if the token is theirs.
func (s *server) authenticateSelf(r *http.Request) (boards.Player, error) {
	player, err := s.authenticate(r)
	if err == nil && player.ID != pathID(r) {
		err = refusal{status: http.StatusForbidden, message: "that token is another player's"}
	}
	return player, err
}

// listRuns lets a device work out which of its runs the server lacks.
func (s *server) listRuns(w http.ResponseWriter, r *http.Request) error {
	player, err := s.authenticateSelf(r)
	if err != nil {
		return err
	}
	ids, err := s.Boards.KnownRuns(r.Context(), player.Number)
	if err != nil {
		return err
	}
	if ids == nil {
		ids = []string{} // JSON would have null for a nil slice.
	}
	return sendJSON(w, http.StatusOK, ids)
}

func (s *server) renamePlayer(w http.ResponseWriter, r *http.Request) error {
	player, err := s.authenticateSelf(r)
	if err != nil {
		return err
	}
	body, err := readFields(w, r, "player")
	if err != nil {
		return err
	}
	player.Name, err = body.name()
	if err != nil {
		return err
	}
	err = s.Boards.Rename(r.Context(), player.Number, player.Name)
	if errors.Is(err, boards.ErrNameLocked) {
		return invalid{"name", errors.New(online.ReasonNameLocked)}
	}
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusOK, playerJSON(player))
}

func (s *server) deletePlayer(w http.ResponseWriter, r *http.Request) error {
	player, err := s.authenticateSelf(r)
	if err != nil {
		return err
	}
	if err := s.Boards.DeletePlayer(r.Context(), player.Number); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
