package play

import (
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
)

// AtOnce resumes the profile's run or starts one, as soon as the game's assets are loaded. It suits
// [shell.Flow.Open], for a game whose view is its own main screen.
func AtOnce(env shell.Env, launch shell.Launch) ui.Screen {
	o := newOpener(env, launch)
	save, found := env.Data.Saved(env.Me(), env.Game.ID())
	// An untouched run makes way for files that have just been brought.
	if found && (launch.Own.Data == "" || save.HasProgress()) {
		played, _ := run.Decode(save.File) // resuming it will say what is wrong
		o.save = &save
		o.saved = played.Header
	}
	o.load()
	return o.screen
}

// Afresh is AtOnce for a new run, whatever others are waiting.
func Afresh(env shell.Env, launch shell.Launch) ui.Screen {
	o := newOpener(env, launch)
	o.load()
	return o.screen
}

func newOpener(env shell.Env, launch shell.Launch) *opener {
	env.KeepAsset(launch.Own)
	o := &opener{env: env, launch: launch, screen: shell.NewLoading(env)}
	o.screen.Poll = o.poll
	return o
}

// opener waits for assets on behalf of AtOnce.
type opener struct {
	env    shell.Env
	launch shell.Launch
	screen *shell.Loading
	assets *shell.AssetLoad
	// save is the run to go on with, or nil. saved is its header.
	save  *store.Save
	saved run.Header
}

func (o *opener) load() {
	if o.save != nil {
		o.assets = o.env.LoadAssets(o.saved)
	} else {
		o.assets = o.env.LoadAssets(setUp(o.env, o.launch))
	}
}

func (o *opener) poll() ui.Screen {
	done, err := o.assets.Poll()
	if err != nil {
		o.ask(msg.New("play.cannot-start", "Cannot start"), err, ui.Button{Name: shell.TryAgain, Do: o.load})
	}
	if !done {
		return nil
	}
	screen, err := o.open()
	if err != nil {
		o.ask(shell.CannotPlay, err, ui.Button{Name: shell.StartOver, Do: o.startOver})
		return nil
	}
	return screen
}

func (o *opener) open() (*Screen, error) {
	if o.save == nil {
		launch := o.launch
		launch.Own = o.env.NextContent(launch.Own)
		return New(o.env, launch)
	}
	brought := o.launch.Own.Data
	if brought != "" && brought != o.saved.Content {
		things := o.env.Game.Files.Noun
		o.env.Notify(msg.Text("files.next-game", "Your own {things} start with the next new game", things))
	}
	return Resume(o.env, o.launch, *o.save)
}

func (o *opener) startOver() {
	StartOver(o.env, &o.screen.Dialog, func() {
		o.save = nil
		o.load()
	})
}

func (o *opener) ask(title msg.Message, err error, remedy ui.Button) {
	back := ui.Button{Name: ui.BackName, Color: o.env.Game.Info.Accent, Default: true, Do: o.env.Stage.Pop}
	o.screen.Dialog.Open(o.env.Now(), title.String(), msg.Sentence(err), back, remedy)
}
