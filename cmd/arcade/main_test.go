package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/userdata"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"arcade": main}) }

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ARCADE_DATA", filepath.Join(env.WorkDir, "data"))
			games, err := filepath.Abs("../../internal/games")
			env.Setenv("GAMES", games)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"refused": refused,
			"resize":  resize,
			"finish":  finish,
			"lock":    lock,
			"little":  little,
		},
	})
}

// refused CODE ARGS... runs arcade, which must exit so with one line of error.
func refused(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("arcade", args[1:]...)
	if err == nil || err.Error() != "exit status "+args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
	complaint := ts.ReadFile("stderr")
	if len(complaint) < 20 || complaint[:8] != "arcade: " || strings.Index(complaint, "\n") != len(complaint)-1 {
		ts.Fatalf("not one line of error: %q", complaint)
	}
}

// resize FILE BYTES cuts a file short or pads it.
func resize(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(err)
	ts.Check(os.Truncate(ts.MkAbs(args[0]), size))
}

// finish BOARD NAME SCORE... stores results, as playing would.
func finish(ts *testscript.TestScript, _ bool, args []string) {
	saved, err := sqlite.Open(ts.Getenv("ARCADE_DATA"))
	ts.Check(err)
	defer saved.Close()
	profile := store.Profile{ID: identity.ID{args[1][0]}, Name: args[1]}
	ts.Check(saved.PutProfile(profile))
	for _, score := range args[2:] {
		points, err := strconv.Atoi(score)
		ts.Check(err)
		ts.Check(saved.Finish(store.Result{
			ID: args[1] + score, RunID: args[1] + score, Profile: profile.ID, Board: run.Board(args[0]), Score: points,
			Summary: "Level 2", FinishedAt: 1798187904177, File: []byte{0},
		}))
	}
}

// lock PIN sets the device's lock.
func lock(ts *testscript.TestScript, _ bool, args []string) {
	changeData(ts, func(data *userdata.Data) { data.SetPIN(args[0]) })
}

// little makes the playing profile Little.
func little(ts *testscript.TestScript, _ bool, _ []string) {
	changeData(ts, func(data *userdata.Data) { data.SetLittle(data.Profile().ID, true) })
}

func changeData(ts *testscript.TestScript, change func(*userdata.Data)) {
	d := device{Data: ts.Getenv("ARCADE_DATA")}
	data, err := d.openData(func() {})
	ts.Check(err)
	change(data)
	ts.Check(data.Close())
}
