package game

import (
	"fmt"
	"strings"

	"pocketarcade/internal/run"
)

// Registry lists games in the order of Home.
type Registry []*Game

// Find returns the game with an id.
func (r Registry) Find(id string) (*Game, error) {
	ids := make([]string, len(r))
	for i, g := range r {
		if ids[i] = g.ID(); ids[i] == id {
			return g, nil
		}
	}
	return nil, fmt.Errorf("no game is called %.32q (there is: %s)", id, strings.Join(ids, ", "))
}

// Replay decodes an untrusted run file and plays it to its last tick. It is
// how a score is verified. brought is whatever own content the run may name.
func (r Registry) Replay(file []byte, brought ...Content) (*run.Session, error) {
	decoded, err := run.Decode(file)
	if err != nil {
		return nil, err
	}
	g, err := r.Find(decoded.Game)
	if err != nil {
		return nil, err
	}
	for _, content := range brought {
		if content.Data == decoded.Content {
			decoded.Asset = content.Asset
		}
	}
	if g.Asset != nil && decoded.Content != "" && decoded.Asset == "" {
		return nil, fmt.Errorf("it was played with a player's own %s; give that file with --%s", g.OwnFiles.Noun, g.OwnFiles.Flag)
	}
	return g.Resume(decoded)
}
