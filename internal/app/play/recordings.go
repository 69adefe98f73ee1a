package play

import (
	"context"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

var (
	cannotWatch = msg.New("replay.refused", "Cannot watch that run")
	errSealed   = msg.Error("replay.sealed", "another player's daily challenge can be watched once the day is over")
)

// Recording is a run and the name of its player.
type Recording struct {
	Player string
	Run    run.Run
}

// Load opens a screen about a run, once the run and its asset have been fetched. open makes that
// screen. If anything fails, the player is told why under the title failure.
func Load(
	arcade *shell.Arcade,
	failure msg.Message,
	fetch *userdata.Pending[Recording],
	open func(shell.Env, Recording) (ui.Screen, error),
) {
	l := &loader{screen: shell.NewLoading(arcade.For(nil)), fetch: fetch, open: open}
	l.screen.Poll = func() ui.Screen {
		next, err := l.poll()
		if err != nil {
			return &shell.Bulletin{Arcade: arcade, Title: failure.String(), Text: shell.Trouble(err)}
		}
		return next
	}
	arcade.Push(l.screen)
}

type loader struct {
	screen *shell.Loading
	fetch  *userdata.Pending[Recording]
	assets *shell.AssetLoad // nil until the run has arrived
	open   func(shell.Env, Recording) (ui.Screen, error)

	forethought Forethought
}

// poll returns neither a screen nor an error while it is waiting.
func (l *loader) poll() (ui.Screen, error) {
	recording, ended, err := l.fetch.Get()
	if !ended || err != nil {
		return nil, err
	}
	env := &l.screen.Env
	if l.assets == nil {
		env.Game, err = env.Playable.Find(recording.Run.Game)
		if err != nil {
			return nil, err
		}
		l.assets = env.LoadAssets(recording.Run.Header)
	}
	done, err := l.assets.Poll()
	if !done {
		return nil, err
	}
	recording.Run.Asset = env.Asset(recording.Run.Header)
	if env.Game.Rules.Asset != nil && recording.Run.Content != "" && recording.Run.Asset == "" {
		return nil, msg.Error("replay.no-asset",
			"it was played with a player's own {things}, which this device does not have", env.Game.Files.Noun)
	}
	recording.Run.Snapshot, done = l.forethought.Snapshot(*env, recording.Run)
	if !done {
		return nil, nil
	}
	return l.open(*env, recording)
}

func watch(arcade *shell.Arcade, fetch *userdata.Pending[Recording]) {
	Load(arcade, cannotWatch, fetch, func(env shell.Env, recording Recording) (ui.Screen, error) {
		day, isDaily := recording.Run.Day()
		if isDaily && env.IsSealed(day, recording.Run.Player) {
			return nil, errSealed
		}
		return openReplay(env, recording)
	})
}

func openReplay(env shell.Env, recording Recording) (ui.Screen, error) {
	tape, err := env.Game.Rules.Tape(recording.Run)
	if err != nil {
		return nil, err
	}
	return NewReplay(env, recording.Player, tape), nil
}

// WatchFile plays back a run file.
func WatchFile(arcade *shell.Arcade, file ui.File) {
	if file.Err != nil {
		arcade.Tell(cannotWatch.String(), msg.Sentence(file.Err))
		return
	}
	played, err := run.Decode(file.Data)
	profile, _ := arcade.Data.Find(played.Player)
	watch(arcade, userdata.Ready(Recording{profile.Name, played}, err))
}

// WatchResult plays back a run that is on the device.
func WatchResult(arcade *shell.Arcade, result store.Result) {
	profile, _ := arcade.Data.Find(result.Profile)
	watch(arcade, userdata.Fetch(arcade.Data, func(s store.Store) (Recording, error) {
		played, err := storedRun(s, result.ID)
		return Recording{profile.Name, played}, err
	}))
}

// WatchOnline plays back a score on the server. It tells the server who is asking only if the
// profile shares scores with it.
func WatchOnline(arcade *shell.Arcade, scoreID int) {
	var viewer *identity.Secret
	if arcade.Data.Consent(arcade.Me()) == online.Yes {
		viewer = new(arcade.Data.Profile().Secret)
	}
	watch(arcade, userdata.Ask(arcade.Data, func(ctx context.Context, server *online.Client) (Recording, error) {
		return fetchRecording(ctx, server, scoreID, viewer)
	}))
}

// WatchAsOwner plays back any of a server's scores, even a hidden or sealed one. The server gives
// these only to a browser that its owner has signed in.
func WatchAsOwner(arcade *shell.Arcade, scoreID int) {
	fetch := userdata.Ask(arcade.Data, func(ctx context.Context, server *online.Client) (Recording, error) {
		return fetchRecording(ctx, server.AsOwner(), scoreID, nil)
	})
	Load(arcade, cannotWatch, fetch, openReplay)
}

func fetchRecording(ctx context.Context, from *online.Client, scoreID int, viewer *identity.Secret) (Recording, error) {
	name, file, err := from.Run(ctx, scoreID, viewer)
	if err != nil {
		return Recording{}, err
	}
	played, err := run.Decode(file)
	return Recording{name, played}, err
}
