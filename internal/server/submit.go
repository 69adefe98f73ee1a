package server

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
)

// maxSenders is how many players' tokens an instance remembers.
const maxSenders = 10_000

// createScore does not look up a token whose last run was accepted. That is safe, because a token lasts as long as
// its player's number, and [boards.Boards.Submit] checks that number as it stores the run.
func (s *server) createScore(w http.ResponseWriter, r *http.Request) error {
	hash := identity.HashToken(bearerToken(r))
	player, isRemembered := s.senders.Get(hash)
	var err error
	if !isRemembered {
		player, err = s.authenticateUnbanned(r)
		if err != nil {
			return err
		}
	}
	score, created, err := s.takeRun(w, r, player)
	if err != nil && isRemembered {
		// If the player has been banned or has gone, that is the reason to give, and they get no further replay.
		s.senders.Forget(hash)
		_, tokenErr := s.authenticateUnbanned(r)
		err = cmp.Or(tokenErr, err)
	}
	if err != nil {
		return err
	}
	s.senders.Put(hash, score.Player, 1)

	status := http.StatusOK
	if created {
		status = http.StatusCreated
	}
	w.Header().Set("Location", fmt.Sprintf("%s/high_scores/%d", s.origin(r), score.ID))
	return sendJSON(w, status, s.toJSON(score))
}

// takeRun verifies and stores the run in a request.
func (s *server) takeRun(
	w http.ResponseWriter, r *http.Request, player boards.Player,
) (score boards.Score, created bool, err error) {
	leave, err := s.replays.enter(player.Number, bytesToReserve(r))
	if err != nil {
		return score, false, err
	}
	defer leave()
	file, err := readRunFile(w, r)
	if err != nil {
		return score, false, err
	}
	verified, err := s.verify(r.Context(), file, player)
	if err != nil {
		return score, false, err
	}
	score, created, err = s.Boards.Submit(r.Context(), verified, file)
	if errors.Is(err, boards.ErrNotFound) {
		score, created, err = s.submitAgain(r, verified, file)
	}
	switch {
	case errors.Is(err, boards.ErrInputsDiffer), errors.Is(err, boards.ErrBarred):
		return score, false, invalid{"run", err}
	case errors.Is(err, boards.ErrNotFound):
		return score, false, errUnknownToken
	}
	return score, created, err
}

// submitAgain is for a run whose player's number has gone. They may have left and then registered the same token.
func (s *server) submitAgain(r *http.Request, score boards.Score, file []byte) (boards.Score, bool, error) {
	player, err := s.authenticate(r)
	if err != nil {
		return score, false, err
	}
	// If the token is now another player's, their number does not go with this id, and the run is refused.
	score.Player.Number = player.Number
	return s.Boards.Submit(r.Context(), score, file)
}

// toRawBase64 accepts padding, the URL-safe alphabet, and a + that a form has turned into a space.
var toRawBase64 = strings.NewReplacer("-", "+", "_", "/", " ", "+", "=", "")

func readRunFile(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	body, err := readFields(w, r, "high_score")
	if err != nil {
		return nil, err
	}
	return body.base64("run")
}

// base64 returns the bytes of a field that must be there.
func (f fields) base64(name string) ([]byte, error) {
	text, err := f.text(name)
	if err != nil {
		return nil, err
	}
	data, err := base64.RawStdEncoding.DecodeString(toRawBase64.Replace(text))
	if err != nil {
		return nil, invalid{name, errors.New("is not base64")}
	}
	return data, nil
}

// verify replays a run, and returns the score that it earns.
func (s *server) verify(ctx context.Context, file []byte, player boards.Player) (score boards.Score, err error) {
	played, err := run.Parse(file)
	if err != nil {
		return score, invalid{"run", err}
	}
	if played.Player.String() != player.ID {
		return score, refusal{status: http.StatusForbidden, message: "that run was started by another player"}
	}
	if err := s.checkHeader(played.Header); err != nil {
		return score, invalid{"run", err}
	}
	g, err := game.Find(s.Games, played.Game)
	if err != nil {
		return score, invalid{"run", err}
	}
	done, err := s.replays.waitForWorker(ctx, player.Number)
	if err != nil {
		return score, err
	}
	defer done()
	started := time.Now()
	played.Memory = s.memory
	score, err = Replay(g.Rules, played)
	s.metrics.replayed(g.ID(), time.Since(started))
	if err != nil {
		return score, invalid{"run", err}
	}
	score.Player = player
	return score, nil
}

// checkHeader refuses a run that cannot count, without the cost of replaying it.
func (s *server) checkHeader(h run.Header) error {
	day, _ := h.Day()
	switch {
	case h.Scripted && !s.AllowScripts:
		return errors.New("is scripted, and this server was started without --allow-scripts")
	case h.Origin == run.Chosen:
		return errors.New("was played on a chosen seed")
	case h.Origin == run.Practice:
		return errors.New("is practice: only a first attempt, made on the day, counts for a daily challenge")
	case h.Origin == run.Daily && day > run.DayOf(s.Boards.Now().Add(clockSlack)):
		return fmt.Errorf("is for %s, which has not begun; check the device's clock", day)
	case h.Origin == run.Daily && !s.isOpen(day):
		return fmt.Errorf("came too late for the board of %s", day)
	case h.Content != "":
		return errors.New("was played with the player's own levels or words")
	}
	return nil
}
