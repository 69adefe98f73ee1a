package app

import (
	"cmp"
	"context"
	"errors"
	"math"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/library"
	"pocketarcade/internal/link"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

const (
	cannotOpen  = "Cannot open that link"
	cannotWatch = "Cannot watch that run"
)

// Follow goes from Home to what comes after "#/" in an address: a game's id, a
// challenge, or a server's score to watch.
func (a *App) Follow(route string) {
	if b, unread := a.stage.Top().(*bulletin); unread && b.lasting { // a page asks for its route as it starts
		defer a.stage.Push(b)
	}
	a.stage.PopAll()
	switch score, isScore := strings.CutPrefix(route, online.WatchPrefix); {
	case route == "":
	case strings.HasPrefix(route, link.Prefix):
		a.openChallenge(route)
	case isScore:
		if id, err := sim.Number("a score's id", score, 1, math.MaxInt); err != nil || a.library.Server() == "" {
			a.tell(cannotOpen, sentence(cmp.Or(err, errors.New("it is for a run on a score server, and none is set")))+".")
		} else {
			a.watchOnline(id)
		}
	default:
		if g, err := a.games.Find(route); err != nil {
			a.notices.show(sentence(err))
		} else {
			a.Open(Launch{Game: g})
		}
	}
}

func (a *App) openChallenge(route string) {
	challenge, err := link.Parse(route)
	a.load(cannotOpen, library.Ready(recording{challenge.Name, challenge.Run}, err), func(g *game.Game, r recording) (ui.Screen, error) {
		challenge.Run = r.Run
		tape, err := newTape(g, r.Run)
		switch {
		case errors.Is(err, run.ErrNewer):
			return nil, err
		case err != nil || challenge.HasGhost() && tape.End.Status().Score != challenge.Score:
			return nil, link.ErrDamaged
		}
		return newChallenge(a, g, challenge, tape), nil
	})
}

// Watch plays back a run file. brought is whatever own content it may name.
func (a *App) Watch(file []byte, brought ...game.Content) {
	for _, content := range brought {
		a.keepAsset(content)
	}
	r, err := run.Decode(file)
	profile, _ := a.library.Find(r.Player)
	a.watch(library.Ready(recording{profile.Name, r}, err))
}

func (a *App) watch(fetch *library.Pending[recording]) {
	a.load(cannotWatch, fetch, func(g *game.Game, r recording) (ui.Screen, error) {
		if day, isDaily := r.Day(); a.isSealed(day, isDaily, r.Player) {
			return nil, errors.New("another player's daily challenge can be watched once the day is over")
		}
		tape, err := newTape(g, r.Run)
		if err != nil {
			return nil, err
		}
		return newWatch(a, g, r.name, tape), nil
	})
}

func (a *App) watchStored(result store.Result) {
	profile, _ := a.library.Find(result.Profile)
	a.watch(library.Fetch(a.library, func(s store.Store) (recording, error) {
		r, err := storedRun(s, result.ID)
		return recording{profile.Name, r}, err
	}))
}

func storedRun(s store.Store, resultID string) (run.Run, error) {
	file, err := s.File(resultID)
	if err != nil {
		return run.Run{}, err
	}
	return run.Decode(file)
}

// watchOnline tells the server who is asking only if the profile shares scores with it.
func (a *App) watchOnline(scoreID int) {
	var viewer *identity.Secret
	if a.library.Consent(a.me()) == online.Yes {
		viewer = new(a.library.Profile().Secret)
	}
	a.watch(library.Ask(a.library, func(ctx context.Context, server *online.Client) (recording, error) {
		name, file, err := server.Run(ctx, scoreID, viewer)
		if err != nil {
			return recording{}, err
		}
		r, err := run.Decode(file)
		return recording{name, r}, err
	}))
}

func (a *App) watchFiles(files []ui.File) {
	if files[0].Err != nil {
		a.tell(cannotWatch, sentence(files[0].Err)+".")
		return
	}
	a.Watch(files[0].Data)
}
