package play

import (
	"slices"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// New returns the screen of a new run. Any unfinished run that has progress goes on waiting; see
// [StartOver].
func New(env shell.Env, launch shell.Launch) (*Screen, error) {
	session, err := newSession(env, launch)
	if err != nil {
		return nil, err
	}
	return newScreen(env, launch, session, playing)
}

func newSession(env shell.Env, launch shell.Launch) (*run.Session, error) {
	if launch.Course != nil {
		header := env.Data.Attempt(env.Game.Rules, *launch.Course)
		rules, err := env.Game.Rules.Version(header.Rules)
		if err != nil {
			return nil, err
		}
		return run.Start(rules, header)
	}
	env.KeepAsset(launch.Own)
	fresh := env.Data.FreshHeader()
	header := setUp(env, launch)
	header.Player = fresh.Player
	header.Nonce = fresh.Nonce
	header.Asset = env.Asset(header)
	return run.Start(env.Game.Rules.Current(), header)
}

// setUp returns the content, players and options of a new run. A player's own content has no use for a language.
func setUp(env shell.Env, launch shell.Launch) run.Header {
	options := append(env.Options(), launch.Options...)
	if launch.Own.Data != "" {
		options = slices.DeleteFunc(options, func(s sim.Setting) bool { return s.Key == sim.LanguageKey })
	}
	return run.Header{Content: launch.Own.Data, Players: launch.Players, Options: options}
}

// Resume returns the screen of an unfinished run. Its asset must have been loaded.
func Resume(env shell.Env, launch shell.Launch, save store.Save) (*Screen, error) {
	played, err := run.Decode(save.File)
	if err != nil {
		return nil, err
	}
	played.Snapshot = string(save.Snapshot)
	played.Asset = env.Asset(played.Header)
	session, err := env.Game.Rules.Resume(played)
	if err != nil {
		return nil, err
	}
	if played.Origin != run.Fresh {
		launch.Course = &played.Header
	}
	if session.RealTime() {
		return newScreen(env, launch, session, resuming)
	}
	return newScreen(env, launch, session, playing)
}

// ResumeOrNew goes on with the run that the profile is offered, or starts one if there is none.
func ResumeOrNew(env shell.Env, launch shell.Launch) (*Screen, error) {
	if save, found := env.Data.Saved(env.Me(), env.Game.ID()); found {
		return Resume(env, launch, save)
	}
	return New(env, launch)
}

// AgainButton replaces the top screen with a new run.
func AgainButton(env shell.Env, launch shell.Launch) ui.Button {
	return ui.Button{
		Name:    msg.New("play.again", "Play again"),
		Color:   env.Game.Info.Accent,
		Icon:    ui.PlayIcon,
		Default: true,
		Do:      func() { withAssets(env, launch, func() { playAgain(env, launch) }) },
	}
}

// withAssets waits for what a new run needs. The player may have changed their language since the last one began.
func withAssets(env shell.Env, launch shell.Launch, do func()) {
	if launch.Course != nil {
		do() // A course carries its asset.
		return
	}
	env.KeepAsset(launch.Own)
	env.WithAssets(setUp(env, launch), do)
}

func playAgain(env shell.Env, launch shell.Launch) {
	screen, err := New(env, launch)
	if err != nil {
		env.Notify(msg.Of(err).Capital().String())
		return
	}
	env.Stage.Replace(screen)
}
