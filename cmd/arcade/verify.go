package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"pocketarcade/internal/game"
	"pocketarcade/internal/games"
	"pocketarcade/internal/match"
	"pocketarcade/internal/run"
)

type verifyCommand struct {
	Files []string `arg:"" name:"file" help:"Run files, as script --record writes them."`
	fileFlags
}

type verdict struct {
	File  string `json:"file"`
	Game  string `json:"game"`
	Mode  string `json:"mode,omitempty"`
	Score int    `json:"score"`
	Ticks int    `json:"ticks"`
	Over  bool   `json:"over"`
	Won   bool   `json:"won"`
	// Players has one for each seat of a match.
	Players []match.Standing `json:"players,omitempty"`
}

// Run goes on past a bad file, and fails at the end.
func (c *verifyCommand) Run() (failure error) {
	brought, err := c.readEach()
	if err != nil {
		return err
	}
	out := json.NewEncoder(os.Stdout)
	for _, path := range c.Files {
		_, session, err := replayFile(path, brought)
		if err != nil {
			complain(fmt.Errorf("%s: %w", path, err))
			failure = errReported
			continue
		}
		err = out.Encode(verdictOn(path, session))
		if err != nil {
			return err
		}
	}
	return failure
}

func verdictOn(path string, session *run.Session) verdict {
	status := session.Status()
	gameID, mode := game.SplitID(session.Run().Game)
	v := verdict{
		File:  path,
		Game:  gameID,
		Mode:  mode,
		Score: status.Score,
		Ticks: session.Run().Ticks,
		Over:  status.Over,
		Won:   status.Won,
	}
	if state, isMatch := session.State().(*match.State); isMatch {
		v.Players = state.Standings()
	}
	return v
}

func replayFile(path string, brought []game.Content) (file []byte, session *run.Session, err error) {
	file, err = readAtMost(path, run.MaxSize, run.ErrTooLarge)
	if err != nil {
		return nil, nil, err
	}
	session, err = games.Playable.Rulebook().Replay(file, brought...)
	if errors.Is(err, game.ErrNoAsset) {
		return nil, nil, askForFile(file)
	}
	return file, session, err
}

// askForFile names the flag that gives a run the file that it was played with.
func askForFile(runFile []byte) error {
	// Replay has got past both of these already.
	played, _ := run.Decode(runFile)
	g, _ := games.Playable.Find(played.Game)
	if g.Files == nil {
		return game.ErrNoAsset
	}
	things := g.Files.Noun.English()
	return fmt.Errorf("it was played with a player's own %s; give that file with --%s", things, g.Files.Flag)
}
