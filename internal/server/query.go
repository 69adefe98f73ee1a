package server

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/sim"
)

const (
	usualLimit = 20
	maxLimit   = 100
)

var periodNames = []string{"day", "week", "all"}

// query is what a list of scores was asked for.
type query struct {
	game   *game.Game // nil for the latest of every game
	board  run.Board
	period boards.Period
	around string
	after  boards.Cursor
	limit  int
}

func (q query) ladder() boards.Ladder { return boards.LadderOf(q.board, q.period) }

func (s *server) parseQuery(values url.Values) (q query, err error) {
	q.after, q.limit = boards.Top, usualLimit
	if text := values.Get("limit"); text != "" {
		if q.limit, err = sim.Number("limit", text, 1, math.MaxInt32); err != nil {
			return q, fmt.Errorf("limit must be a whole number from 1, and a page holds %d at most", maxLimit)
		}
		q.limit = min(q.limit, maxLimit)
	}
	if text := values.Get("after"); text != "" {
		if _, err := fmt.Sscanf(text, "%d_%d", &q.after.Points, &q.after.ID); err != nil || cursorText(q.after) != text {
			return q, errors.New("after must be a cursor from a Link header")
		}
	}
	if q.period, err = parsePeriod(values, s.Boards.Now()); err != nil {
		return q, err
	}
	if q.around = values.Get("around"); values.Get("game") == "" {
		if q.around != "" {
			return q, errors.New("around needs a game")
		}
		return q, nil
	}
	if q.around != "" {
		id, err := identity.ParseID(q.around)
		if q.around = id.String(); err != nil {
			return q, fmt.Errorf("around: %w", err)
		}
	}
	if q.game, err = s.Games.Find(values.Get("game")); err != nil {
		return q, err
	}
	q.board, err = parseBoard(q.game, values, run.DayOf(s.Boards.Now()))
	return q, err
}

func cursorText(c boards.Cursor) string { return fmt.Sprintf("%d_%d", c.Points, c.ID) }

func parsePeriod(values url.Values, now time.Time) (boards.Period, error) {
	if term := values.Get("term"); term != "" {
		return boards.Term(term), boards.CheckTerm(term)
	}
	i, err := sim.Choose("period", cmp.Or(values.Get("period"), "all"), periodNames...)
	if err != nil {
		return "", err
	}
	return [...]boards.Period{boards.Day(now), boards.Week(now), boards.AllTime}[i], nil
}

func parseBoard(g *game.Game, values url.Values, today run.Day) (run.Board, error) {
	rules := g.Rules()
	if text := values.Get("rules"); text != "" {
		version, err := sim.Number("rules", text, 1, rules.Version)
		if err == nil {
			rules, err = g.Version(version)
		}
		if err != nil {
			return "", err
		}
	}
	switch text := values.Get("daily"); text {
	case "":
	case "today", "true", "1":
		return run.DailyBoard(rules, today), nil
	default:
		day, err := run.ParseDay(text)
		return run.DailyBoard(rules, day), err
	}
	var given sim.Settings
	for _, option := range rules.Options {
		if value := values.Get(option.Key); value != "" {
			given = append(given, sim.Setting{Key: option.Key, Value: value})
		}
	}
	settings, err := rules.Resolve(given)
	return run.BoardOf(rules, settings), err
}
