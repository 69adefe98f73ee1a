package app_test

import (
	"crypto/rand"
	"runtime"
	"testing"
	"time"

	"pocketarcade/internal/app"
	"pocketarcade/internal/app/apptest"
	"pocketarcade/internal/front/web/wire"
	"pocketarcade/internal/games"
	"pocketarcade/internal/must"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/guard"
	"pocketarcade/internal/store/sqlite"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/userdata"
)

// BenchmarkMemory plays a thousand runs of the real-time games, through to their results,
// and reports the live heap at the end against that after the first hundred.
func BenchmarkMemory(b *testing.B) {
	for b.Loop() {
		a, encoder := apptest.Open(b, games.All...), new(wire.Encoder)
		a.Rate = 10
		heap := func() float64 {
			var stats runtime.MemStats
			a.Announced, a.Heard = nil, nil
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return float64(stats.HeapAlloc) / (1 << 20)
		}
		var early float64
		for i := range 1000 {
			if i == 100 {
				early = heap()
			}
			for a.Begin(games.All[i%3]); !a.Has("Watch"); a.Step() {
				encoder.Encode(a.Scene)
			}
		}
		late := heap()
		b.ReportMetric(a.Frame.Seconds/3600, "hours")
		b.ReportMetric(late, "MB")
		b.ReportMetric(late/early, "late/early")
		runtime.KeepAlive(encoder)
	}
}

// BenchmarkStart opens the store and makes Home's first frame, with 10,000 stored runs
// against 1,000.
func BenchmarkStart(b *testing.B) {
	played := func(runs int) sqlite.Folder {
		folder, profile := sqlite.Folder(b.TempDir()), servertest.Profile(1, "Ann")
		all, r := store.Archive{
			Contents: store.Contents{Profiles: []store.Profile{profile}},
		}, servertest.Play(b, "smash", run.Header{Player: profile.ID}).
			Run()
		for r.Nonce = range uint64(runs) {
			file := r.Encode()
			all.Results = append(
				all.Results,
				store.Result{
					ID:      store.ResultID(file),
					Profile: profile.ID,
					Game:    r.Game,
					Board:   "smash/1/speed=100",
					File:    file,
				},
			)
		}
		saved, _, err := guard.Open(folder)
		if err != nil || saved.Merge(all) != nil || saved.Close() != nil {
			b.Fatal("cannot fill the store")
		}
		return folder
	}
	folders, took := [...]sqlite.Folder{played(1000), played(10_000)}, [2]time.Duration{}
	for b.Loop() {
		for i, folder := range folders {
			began := time.Now()
			saved, _, _ := guard.Open(folder)
			config := userdata.Config{Store: saved, Now: time.Now, Random: rand.Reader, Written: func() {}}
			lib := must.Get(userdata.Open(config))(b)
			app.New(games.All, lib).Frame(ui.Frame{Viewport: ui.Fit(ui.Width, ui.MinHeight)})
			took[i] += time.Since(began)
			_ = lib.Close()
		}
	}
	b.ReportMetric(took[1].Seconds()*1000/float64(b.N), "ms")
	b.ReportMetric(took[1].Seconds()/took[0].Seconds(), "10k/1k")
}
