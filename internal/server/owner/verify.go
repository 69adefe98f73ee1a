package owner

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/server/boards"
)

const (
	// A request replays at most stepScores runs, and begins no more of them after stepTime.
	stepScores = 500
	stepTime   = 3 * time.Second
	// maxFaults is how many faults are described. All of them are counted.
	maxFaults = 50
)

// verifyPage is the progress of replaying every run. It travels in the page's form, which owner.js sends again
// until all are done. So the server remembers nothing, and leaving the page stops the work.
type verifyPage struct {
	frame
	Before, Replayed, Wrong, Total int64
	Faults                         []string
	Finished                       bool
}

func (s *site) verify(w http.ResponseWriter, r *http.Request) error {
	f, err := s.frame(r, msg.New("owner.check.running", "Checking every score"), "")
	if err != nil {
		return err
	}
	totals, err := s.Boards.Totals(r.Context())
	if err != nil {
		return err
	}
	page := verifyPage{
		frame:    f,
		Before:   number(r.PostFormValue("before")),
		Replayed: number(r.PostFormValue("replayed")),
		Wrong:    number(r.PostFormValue("wrong")),
		Total:    totals.Scores,
	}
	page.Faults = r.PostForm["fault"]
	if err := s.verifySome(r, &page); err != nil {
		return err
	}
	return templates.Send(w, r, http.StatusOK, "verify", page)
}

func (s *site) verifySome(r *http.Request, page *verifyPage) error {
	deadline := time.Now().Add(stepTime)
	scores, err := s.Boards.FindScores(r.Context(), boards.ScoreFilter{Before: page.Before}, stepScores)
	if err != nil {
		return err
	}
	for i, score := range scores {
		if i > 0 && time.Now().After(deadline) {
			return nil
		}
		page.Before = score.ID
		file, err := s.Boards.File(r.Context(), score.ID)
		if errors.Is(err, boards.ErrNotFound) {
			continue // It has been deleted meanwhile.
		}
		if err != nil {
			return err
		}
		page.record(languages.OfRequest(r), score, s.Recheck(score, file))
	}
	page.Finished = len(scores) < stepScores
	return nil
}

func (p *verifyPage) record(language *msg.Language, score boards.Score, fault error) {
	p.Replayed++
	if fault == nil {
		return
	}
	p.Wrong++
	if len(p.Faults) < maxFaults {
		reason := fmt.Sprintf("%.200s", language.Format(msg.Of(fault)))
		line := msg.New(
			"owner.check.fault",
			"Score {id}, of player {number}: {reason}",
			score.ID,
			score.Player.Number,
			reason,
		)
		p.Faults = append(p.Faults, language.Format(line))
	}
}
