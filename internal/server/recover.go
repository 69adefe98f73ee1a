package server

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"pocketarcade/internal/kept"
	"pocketarcade/internal/server/boards"
)

const (
	// codesPerMinute is how many recovery codes an address may try, right or wrong. It lets a whole school
	// come back at once. With 1,000 kept players, guessing one code at this rate takes 700,000 years.
	codesPerMinute = 600

	// cookieLife is the longest that browsers allow. A browser renews its cookie on each visit.
	cookieLife = 400 * 24 * time.Hour
	// maxCookieCodes keeps a cookie well within the 4,096 bytes that browsers allow.
	maxCookieCodes = 100
	codeSeparator  = "."
)

var errNoSuchCode = refusal{status: http.StatusNotFound, message: "no player has that code on this server"}

// recoveredJSON is all that a device needs to be a player again.
type recoveredJSON struct {
	Name   string `json:"name"`
	Secret string `json:"secret"`
}

// tryCode returns errNoSuchCode whatever is wrong with a code, so that nothing can be learnt from a refusal.
func (s *server) tryCode(r *http.Request, typed string) (recoveredJSON, error) {
	delay := s.codeLimiter.take(s.clientAddress(r), s.Boards.Now())
	if delay > 0 {
		return recoveredJSON{}, tooManyRequests(
			fmt.Sprintf("an address may try %d codes a minute", codesPerMinute),
			delay,
		)
	}
	code, ok := kept.ParseCode(typed)
	if !ok {
		return recoveredJSON{}, errNoSuchCode
	}
	player, err := s.Boards.PlayerByCode(r.Context(), code)
	if errors.Is(err, boards.ErrNotFound) || player.Banned {
		return recoveredJSON{}, errNoSuchCode
	}
	return recoveredJSON{Name: player.Name, Secret: player.Secret}, err
}

func (s *server) recoverPlayer(w http.ResponseWriter, r *http.Request) error {
	body, err := readFields(w, r, "player")
	if err != nil {
		return err
	}
	code, err := body.text("code")
	if err != nil {
		return err
	}
	player, err := s.tryCode(r, code)
	if err != nil {
		return err
	}
	return sendJSON(w, http.StatusOK, player)
}

// cookieName differs between servers, because those on one computer share cookies whatever their ports.
func (s *server) cookieName(r *http.Request) (string, error) {
	id, err := s.Boards.ID(r.Context())
	return "players-" + id, err
}

// recoverDevice gives a browser the players whose codes are in its cookie.
func (s *server) recoverDevice(w http.ResponseWriter, r *http.Request) error {
	name, err := s.cookieName(r)
	if err != nil {
		return err
	}
	var codes []string
	for _, cookie := range r.CookiesNamed(name) {
		codes = strings.SplitN(cookie.Value, codeSeparator, maxCookieCodes)
	}
	players := []recoveredJSON{}
	for _, code := range codes {
		player, err := s.tryCode(r, code)
		if errors.Is(err, errNoSuchCode) {
			continue
		}
		if err != nil {
			return err
		}
		players = append(players, player)
	}
	return sendJSON(w, http.StatusOK, players)
}

// rememberDevice puts the codes of a browser's players in a cookie, or takes the cookie away if there are none.
// A cookie that a server sets outlives what a page stores for itself. Another site's page cannot send a PUT.
func (s *server) rememberDevice(w http.ResponseWriter, r *http.Request) error {
	body, err := readFields(w, r, "device")
	if err != nil {
		return err
	}
	list, isText := body["codes"].(string)
	if !isText {
		return invalid{"codes", errors.New("must be a string")}
	}
	var codes []string
	for typed := range strings.FieldsSeq(list) {
		code, ok := kept.ParseCode(typed)
		if !ok {
			return invalid{"codes", errors.New("must be recovery codes, with spaces between them")}
		}
		if len(codes) < maxCookieCodes {
			codes = append(codes, code)
		}
	}
	name, err := s.cookieName(r)
	if err != nil {
		return err
	}
	// With no path of its own, the cookie goes only to the addresses under /recover.
	cookie := &http.Cookie{
		Name:     name,
		Value:    strings.Join(codes, codeSeparator),
		MaxAge:   int(cookieLife.Seconds()),
		HttpOnly: true,
		Secure:   strings.HasPrefix(s.origin(r), "https:"),
		SameSite: http.SameSiteLaxMode,
	}
	if len(codes) == 0 {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
	w.WriteHeader(http.StatusNoContent)
	return nil
}
