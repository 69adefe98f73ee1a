// Package apptest runs the whole arcade on a real SQLite file, with no display.
package apptest

import (
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/app"
	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/game"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/uitest"
	"pocketarcade/internal/userdata"
)

// Arcade is the arcade under a driver. Each frame waits for its writes, unless
// the disk is stalled, so tests do not depend on timing.
type Arcade struct {
	*uitest.Driver
	App    *app.App
	Data   *userdata.Data
	Disk   *Disk
	Folder string
	// Play is the run on screen, or the last one that was.
	Play game.Play
	// Downloads holds the files that it has saved, and those that it is to find.
	Downloads []ui.File
	Clipboard string
	// Days is how many to put the calendar forward by.
	Days int
	// Clock, once it is set, replaces the device's own.
	Clock atomic.Pointer[func() time.Time]

	games    shell.Registry
	launches byte
}

// Open starts the arcade for the first time.
func Open(t testing.TB, games ...*shell.Game) *Arcade { return launch(t, t.TempDir(), games, 0) }

// OpenUntoured is Open without the tour of the languages, for screens whose text may be anything, as a fuzzer's is.
func OpenUntoured(t *testing.T, games ...*shell.Game) *Arcade {
	// The tour takes only a plain test.
	return Open(struct{ testing.TB }{t}, games...)
}

// OpenAnother is Open on a device whose random numbers differ.
func OpenAnother(t testing.TB, games ...*shell.Game) *Arcade {
	return launch(t, t.TempDir(), games, 100)
}

// OpenFolder starts the arcade on a data folder that exists.
func OpenFolder(t testing.TB, folder string, games ...*shell.Game) *Arcade {
	return launch(t, folder, games, 50)
}

// Update is Relaunch with other games.
func (a *Arcade) Update(games ...*shell.Game) *Arcade {
	return launch(a.T, a.Folder, games, a.launches+1)
}

// Relaunch starts a second arcade on the same data, without warning the first,
// as after a kill.
func (a *Arcade) Relaunch() *Arcade { return a.Update(a.games...) }

func launch(t testing.TB, folder string, games shell.Registry, launches byte) *Arcade {
	t.Helper()
	saved, err := sqlite.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	a := &Arcade{Disk: &Disk{Store: saved}, Folder: folder, games: games, launches: launches}
	written := make(chan struct{}, 1)
	start := time.Date(2030, 1, 1+int(launches), 0, 0, 0, 0, time.UTC)
	var readings atomic.Int64 // the clock gains a millisecond at each
	a.Data, err = userdata.Open(userdata.Config{
		Store:  a.Disk,
		Random: rand.NewChaCha8([32]byte{launches}),
		Now: func() time.Time {
			clock := a.Clock.Load()
			if clock != nil {
				return (*clock)()
			}
			elapsed := time.Duration(readings.Add(1)) * time.Millisecond
			return start.Add(elapsed).AddDate(0, 0, a.Days)
		},
		Written: func() {
			select {
			case written <- struct{}{}:
			default:
			}
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		a.Disk.Mend()
		checkExport(t, saved)
		if err := a.Data.Close(); err != nil {
			t.Error(err)
		}
	})
	a.App = app.New(a.watched(games), a.Data)
	a.App.Platform = shell.Platform{
		SaveFile:     a.saveFile,
		LatestExport: a.latestExport,
		Address:      "http://arcade.test/",
		Copy: func(text string) bool {
			a.Clipboard = text
			return true
		},
		Paste: func() (string, error) { return a.Clipboard, nil },
	}
	isOnTour := joinTour(t)
	a.Driver = uitest.New(t, func(frame ui.Frame) *ui.Scene {
		scene := a.App.Frame(frame)
		for !a.Data.Idle() && !a.Disk.stalled() {
			<-written
		}
		if isOnTour {
			tour.visit(t, a.App.Stage, scene)
		}
		if pseudo != nil {
			return pseudo.read(scene, a.Data.Profiles())
		}
		return scene
	})
	return a
}

// checkExport holds whatever a test has stored to the promise that it can be moved.
func checkExport(t testing.TB, s store.Store) {
	all, err := s.Dump()
	var file []byte
	if err == nil {
		file, err = export.Encode(all)
	}
	if err == nil {
		_, err = export.Decode(file)
	}
	if err != nil {
		t.Errorf("what was stored cannot be exported and imported: %v", err)
	}
}

func (a *Arcade) saveFile(name string, data []byte) (where string, err error) {
	// This runs in the background, and must not meet a language that is only being tried.
	tour.trying.Lock()
	defer tour.trying.Unlock()
	a.Downloads = append(a.Downloads, ui.File{Name: name, Data: data})
	return msg.Text("download.in-folder", "The file is {file} in your {folder} folder.", name, "Downloads"), nil
}

func (a *Arcade) latestExport() (name string, read func() ui.File) {
	if len(a.Downloads) == 0 {
		return "", nil
	}
	file := a.Downloads[len(a.Downloads)-1]
	return file.Name, func() ui.File { return file }
}

// watched returns copies of the games that keep a.Play up to date.
func (a *Arcade) watched(games shell.Registry) shell.Registry {
	var copies shell.Registry
	for _, g := range games {
		copied := *g
		copied.Modes = a.watched(g.Modes)
		copied.NewView = func(play game.Play) game.View {
			a.Play = play
			return g.NewView(play)
		}
		copies = append(copies, &copied)
	}
	return copies
}

// Begin starts a run of a game, however that game opens. options are keys and
// values in turn.
func (a *Arcade) Begin(g *shell.Game, options ...string) {
	a.T.Helper()
	var launch shell.Launch
	for i := 0; i < len(options); i += 2 {
		launch.Options = append(launch.Options, sim.Setting{Key: options[i], Value: options[i+1]})
	}
	if err := a.App.Start(a.watched(shell.Registry{g})[0], launch); err != nil {
		a.T.Fatal(err)
	}
	a.Step()
}

// Keep saves an unfinished run, as if it had been played here.
func (a *Arcade) Keep(g *shell.Game, session *run.Session) {
	a.Data.Save(session, g.Text.Caption(session.State()))
}

// Status returns that of the run on screen.
func (a *Arcade) Status() sim.Status { return a.Play.State().Status() }

// Ticks returns how many the run on screen has played.
func (a *Arcade) Ticks() int {
	ticks, _ := a.Play.Ticks()
	return ticks
}

// Stored returns what is on disk.
func (a *Arcade) Stored() store.Contents {
	a.T.Helper()
	contents, err := a.Disk.Load()
	if err != nil {
		a.T.Fatal(err)
	}
	return contents
}

// Saved replays the one unfinished run that is on disk.
func (a *Arcade) Saved() *run.Session {
	a.T.Helper()
	saves := a.Stored().Saves
	if len(saves) != 1 {
		a.T.Fatalf("%d runs are saved, want 1", len(saves))
	}
	session, err := a.App.Playable.Rulebook().Replay(saves[0].File)
	if err != nil {
		a.T.Fatal(err)
	}
	return session
}
