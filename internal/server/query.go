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
	defaultLimit = 20
	maxLimit     = 100
)

// query is what a list of scores was asked for.
type query struct {
	game   *game.Listing // nil for the latest of every game
	board  run.Board
	period boards.Period
	around string
	after  boards.Cursor
	limit  int
}

func (q query) ladder() boards.Ladder { return boards.LadderOf(q.board, q.period) }

func (s *server) parseQuery(values url.Values) (q query, err error) {
	q.limit, err = parseLimit(values.Get("limit"))
	if err != nil {
		return q, err
	}
	q.after, err = parseCursor(values.Get("after"))
	if err != nil {
		return q, err
	}
	q.period, err = parsePeriod(values, s.Boards.Now())
	if err != nil {
		return q, err
	}

	gameID := values.Get("game")
	around := values.Get("around")
	if gameID == "" && around != "" {
		return q, errors.New("around needs a game")
	}
	if gameID == "" {
		return q, nil
	}
	if around != "" {
		id, err := identity.ParseID(around)
		if err != nil {
			return q, fmt.Errorf("around: %w", err)
		}
		q.around = id.String()
	}
	q.game, err = s.findListing(gameID, values.Get("mode"))
	if err != nil {
		return q, err
	}
	q.board, err = parseBoard(q.game, values, run.DayOf(s.Boards.Now()))
	return q, err
}

// findListing returns a game, or the mode of it that has a name. Any other name is left for the
// game's own options, one of which may be called "mode" too.
func (s *server) findListing(gameID, mode string) (*game.Listing, error) {
	modeID := game.ModeID(gameID, mode)
	listing, err := game.Find(s.Games, modeID)
	if err == nil {
		return listing, nil
	}
	_, err = game.Find(s.RoomGames, modeID)
	if err == nil {
		return nil, fmt.Errorf("mode %s has no boards", mode)
	}
	return game.Find(s.Games, gameID)
}

func parseLimit(text string) (int, error) {
	if text == "" {
		return defaultLimit, nil
	}
	limit, err := sim.Number("limit", text, 1, math.MaxInt32)
	if err != nil {
		return 0, fmt.Errorf("limit must be a whole number from 1, and a page holds %d at most", maxLimit)
	}
	return min(limit, maxLimit), nil
}

func cursorText(c boards.Cursor) string { return fmt.Sprintf("%d_%d", c.Points, c.ID) }

func parseCursor(text string) (boards.Cursor, error) {
	if text == "" {
		return boards.Top, nil
	}
	var cursor boards.Cursor
	_, err := fmt.Sscanf(text, "%d_%d", &cursor.Points, &cursor.ID)
	if err != nil || cursorText(cursor) != text {
		return cursor, errors.New("after must be a cursor from a Link header")
	}
	return cursor, nil
}

func parsePeriod(values url.Values, now time.Time) (boards.Period, error) {
	term := values.Get("term")
	if term != "" {
		return boards.Term(term), boards.CheckTerm(term)
	}
	names := []string{"day", "week", "all"}
	chosen, err := sim.Choose("period", cmp.Or(values.Get("period"), "all"), names...)
	if err != nil {
		return "", err
	}
	switch names[chosen] {
	case "day":
		return boards.Day(now), nil
	case "week":
		return boards.Week(now), nil
	}
	return boards.AllTime, nil
}

func parseBoard(g *game.Listing, values url.Values, today run.Day) (run.Board, error) {
	rules, err := parseRules(g, values.Get("rules"))
	if err != nil {
		return "", err
	}
	daily := values.Get("daily")
	var given sim.Settings
	for _, option := range rules.Options {
		value := values.Get(option.Key)
		// The day decides every option of its challenge but the language.
		if value != "" && (daily == "" || option.Key == sim.LanguageKey) {
			given = append(given, sim.Setting{Key: option.Key, Value: value})
		}
	}
	settings, err := rules.Resolve(given)
	if err != nil || daily == "" {
		return run.BoardOf(rules, settings), err
	}
	day, err := parseDaily(daily, today)
	return run.DailyBoard(rules, day, settings), err
}

// parseRules returns the version of a game's rules that was asked for, or else the newest.
func parseRules(g *game.Listing, text string) (*sim.Rules, error) {
	newest := g.Rules.Current()
	if text == "" {
		return newest, nil
	}
	version, err := sim.Number("rules", text, 1, newest.Version)
	if err != nil {
		return nil, err
	}
	return g.Rules.Version(version)
}

func parseDaily(text string, today run.Day) (run.Day, error) {
	switch text {
	case "today", "true", "1":
		return today, nil
	}
	return run.ParseDay(text)
}
