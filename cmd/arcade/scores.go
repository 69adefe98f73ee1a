package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/rank"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

const boardLength = 10

type scoresCommand struct {
	Game string `arg:"" optional:"" predictor:"game" help:"Only this game's boards."`
	JSON bool   `help:"Print one JSON array."`
}

type scoreRow struct {
	Game      string            `json:"game"`
	Rules     int               `json:"rules"`
	Options   map[string]string `json:"options"`
	Rank      int               `json:"rank"`
	Player    string            `json:"player"`
	Name      string            `json:"name"`
	Score     int               `json:"score"`
	Summary   string            `json:"summary"`
	CreatedAt string            `json:"created_at"`

	board    run.Board
	finished time.Time
}

func (c *scoresCommand) Run(d *device) error {
	if c.Game != "" {
		if _, err := games.All.Find(c.Game); err != nil {
			return usageError{err}
		}
	}
	saved, err := d.openStore()
	if err != nil {
		return err
	}
	defer closeStore(saved)
	rows, err := c.rows(saved)
	if err != nil {
		return err
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(rows)
	}
	return printBoards(rows)
}

func (c *scoresCommand) rows(saved store.Store) ([]scoreRow, error) {
	contents, err := saved.Load()
	if err != nil {
		return nil, err
	}
	names := map[identity.ID]string{}
	for _, profile := range contents.Profiles {
		names[profile.ID] = profile.Name
	}
	var boards []run.Board
	for _, best := range contents.Bests {
		id, _, _ := best.Board.Parts()
		parent, _ := game.SplitID(id)
		if !best.Board.IsStage() && (c.Game == "" || parent == c.Game) {
			boards = append(boards, best.Board)
		}
	}
	slices.Sort(boards)

	rows := []scoreRow{}
	for _, board := range slices.Compact(boards) {
		top, err := saved.Top(board, boardLength)
		if err != nil {
			return nil, err
		}
		id, version, settings := board.Parts()
		options := map[string]string{}
		for _, setting := range settings {
			options[setting.Key] = setting.Value
		}
		for i, result := range top {
			finished := time.UnixMilli(result.FinishedAt)
			rows = append(rows, scoreRow{
				Game:      id,
				Rules:     version,
				Options:   options,
				Rank:      rank.Of(top, i, func(r store.Result) int { return r.Score }),
				Player:    result.Profile.String(),
				Name:      names[result.Profile],
				Score:     result.Score,
				Summary:   msg.Decode(result.Summary).English(),
				CreatedAt: finished.UTC().Format("2006-01-02T15:04:05.000Z"),
				board:     board,
				finished:  finished,
			})
		}
	}
	return rows, nil
}

func printBoards(rows []scoreRow) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	if len(rows) == 0 {
		fmt.Fprintln(table, "No scores yet.")
	}
	for i, row := range rows {
		if i == 0 || row.board != rows[i-1].board {
			if i > 0 {
				fmt.Fprintln(table)
			}
			fmt.Fprintln(table, boardTitle(row.board))
		}
		date := row.finished.Format(time.DateOnly)
		fmt.Fprintf(table, "%3d\t%s\t%7d\t%s\t%s\n", row.Rank, row.Name, row.Score, row.Summary, date)
	}
	return table.Flush()
}

func boardTitle(board run.Board) string {
	title, version, settings := board.Parts()
	g, err := games.Playable.Find(title)
	if err == nil {
		title = games.All.FullTitle(g).English()
	}
	if err == nil && version != g.Rules.Current().Version {
		title += fmt.Sprintf(", rules version %d", version)
	}
	for _, setting := range settings {
		title += ", " + setting.Key + " " + setting.Value
	}
	return title
}
