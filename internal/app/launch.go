package app

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
)

const cannotPlay = "Cannot play that run"

// Launch says how a game is opened.
type Launch struct {
	Game *game.Game
	// Own is content that the player brought, if any.
	Own game.Content
	// Options override the profile's for the run that Start begins.
	Options sim.Settings
	// Once, if set, is given that run's score, and the arcade then closes. The run
	// takes no unfinished one's place.
	Once func(score int)

	// course, if set, is the seed, options and content to play, in place of the player's own.
	course *run.Header
	// trial keeps nothing of the run.
	trial bool
	// unshown is given the outcome of a run that no screen of results has shown.
	unshown func(outcome)
}

// ending is the game's own, except that a set course always has a screen of results.
func (l Launch) ending() game.Ending {
	if l.course != nil && l.Game.Ending != game.WinnersOnly {
		return game.Results
	}
	return l.Game.Ending
}

// Open goes to a game's opening screen from wherever the player is.
func (a *App) Open(launch Launch) {
	a.stage.PopAll()
	switch launch.Game.Opening {
	case game.SignIn:
		a.stage.Push(newPlayers(a, launch.Game))
	case game.AtOnce:
		a.stage.Push(newEntrance(a, launch))
	default:
		a.stage.Push(&lobby{app: a, game: launch.Game, own: launch.Own})
	}
}

// Start opens a game and begins a new run at once.
func (a *App) Start(launch Launch) error {
	a.Open(launch)
	if l, isLobby := a.stage.Top().(*lobby); isLobby {
		launch.unshown = l.launch().unshown
	}
	screen, err := a.newRun(launch)
	if err != nil {
		return err
	}
	if launch.Game.Opening == game.AtOnce {
		a.stage.Pop()
	}
	a.stage.Push(screen)
	return nil
}

// newRun leaves any unfinished run that has progress waiting; see [App.startOver].
func (a *App) newRun(launch Launch) (*play, error) {
	header, rules := a.library.FreshHeader(), launch.Game.Rules()
	header.Content, header.Asset = launch.Own.Data, a.withAsset(launch.Game, launch.Own).Asset
	a.keepAsset(launch.Own)
	header.Options = append(a.library.Options(a.me(), launch.Game.Rules()), launch.Options...)
	if launch.course != nil {
		header = a.library.Attempt(launch.Game, *launch.course)
		rules, _ = launch.Game.Version(header.Rules) // a course comes from a run that has been replayed
	}
	session, err := run.Start(rules, header)
	if err != nil {
		return nil, err
	}
	return newPlay(a, launch, session, false)
}

// savedRun resumes the unfinished run that the profile is offered.
func (a *App) savedRun(launch Launch) (*play, error) {
	save, _ := a.library.Saved(a.me(), launch.Game)
	return a.resumeRun(launch, save)
}

func (a *App) resumeRun(launch Launch, save store.Save) (*play, error) {
	session, err := resume(launch.Game, save, a.assets)
	if err != nil {
		return nil, err
	}
	if header := session.Run().Header; header.Origin != run.Fresh {
		launch.course = &header
	}
	return newPlay(a, launch, session, true)
}

func resume(g *game.Game, save store.Save, assets map[string]string) (*run.Session, error) {
	r, err := run.Decode(save.File)
	if err != nil {
		return nil, err
	}
	r.Snapshot, r.Asset = string(save.Snapshot), assets[assetName(g, r.Content)]
	return g.Resume(r)
}

// playAgain replaces the top screen with a new run.
func (a *App) playAgain(launch Launch) {
	screen, err := a.newRun(launch)
	if err != nil {
		a.notices.show(sentence(err))
		return
	}
	a.stage.Replace(screen)
}
