package server

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
)

func (s *server) createScore(w http.ResponseWriter, r *http.Request) error {
	player, err := s.authenticateUnbanned(r)
	if err != nil {
		return err
	}
	leave, err := s.replays.enter(player.Number, bytesToReserve(r))
	if err != nil {
		return err
	}
	defer leave()
	file, err := readRunFile(w, r)
	if err != nil {
		return err
	}
	score, err := s.verify(r.Context(), file, player)
	if err != nil {
		return err
	}
	score, created, err := s.Boards.Submit(r.Context(), score, file)
	switch {
	case errors.Is(err, boards.ErrInputsDiffer), errors.Is(err, boards.ErrBarred):
		return invalid{"run", err}
	case errors.Is(err, boards.ErrNotFound):
		return errUnknownToken
	case err != nil:
		return err
	}
	status := http.StatusOK
	if created {
		status = http.StatusCreated
	}
	w.Header().Set("Location", fmt.Sprintf("%s/high_scores/%d", s.origin(r), score.ID))
	return sendJSON(w, status, s.toJSON(score))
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
