//go:build linux

package server_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/e2e/harness"
	"pocketarcade/internal/games"
	"pocketarcade/internal/games/hangman/hangmantest"
	"pocketarcade/internal/memo"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store/sqldb"
)

const (
	connections  = 32
	benchPlayers = 1000
	// rounds alternate the baseline with the server, so that both meet the same machine.
	rounds = 4

	variedHangman = "hangman-varied"
	variedGames   = 1000
)

// runsOfGame has enough runs that opening a round's connections is a small part of the round.
var runsOfGame = map[string]int{"snake": 12_000, "smash": 4000, "chase": 2000, "gameboi": 4000, "hangman": 4000}

// load makes each call once, over 32 connections, and returns how long that took.
func load(b *testing.B, calls []harness.APICall, status int) time.Duration {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: connections}}
	defer client.CloseIdleConnections()
	var next atomic.Int64
	var workers sync.WaitGroup
	start := time.Now()
	for range connections {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(calls)); i = next.Add(1) - 1 {
				if got, body := calls[i].Send(client); got != status {
					b.Errorf("%s gave %d %s", calls[i].URL, got, body)
					return
				}
			}
		})
	}
	workers.Wait()
	return time.Since(start)
}

// baselineVariable names a database, and makes the test program serve the baseline.
const baselineVariable = "ARCADE_BASELINE"

// serveBaseline inserts one unchecked row per commit, as durably as the server does.
func serveBaseline(source string) error {
	db, err := sql.Open("pgx", source)
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	schema := `CREATE TABLE plain (id BIGSERIAL PRIMARY KEY, name TEXT, score BIGINT)`
	if !strings.HasPrefix(source, "postgres") {
		db, err = sqldb.OpenSQLite(source)
		schema = `PRAGMA journal_mode = WAL; CREATE TABLE plain (id INTEGER PRIMARY KEY, name TEXT, score INTEGER)`
	}
	if err == nil {
		_, err = db.Exec(schema)
	}
	if err != nil {
		return err
	}
	insert, err := db.Prepare(`INSERT INTO plain (name, score) VALUES ($1, $2)`)
	if err != nil {
		return err
	}
	fmt.Println(httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var row harness.APIScore
		err := json.NewDecoder(r.Body).Decode(&row)
		if err == nil {
			_, err = insert.Exec(row.Name, row.Score)
		}
		if err == nil {
			w.WriteHeader(http.StatusCreated)
		}
	})).URL)
	select {}
}

// BenchmarkServer reports each kind of request a second, and that rate against
// the baseline's. The server, the baseline and the load are a process each. A run can be submitted only once,
// so use -benchtime 1x and no -count.
func BenchmarkServer(b *testing.B) {
	runs := map[string][]run.Run{}
	var kinds []string
	for _, g := range games.All {
		kinds = append(kinds, g.ID())
		ticks := 0
		for i := range runsOfGame[g.ID()] {
			runs[g.ID()] = append(runs[g.ID()], servertest.Play(b, g.ID(), harness.RunHeader(i%benchPlayers, i)).Run())
			ticks += runs[g.ID()][i].Ticks
		}
		b.Logf(
			"%d runs of %s, of %d s on average",
			len(runs[g.ID()]),
			g.ID(),
			ticks/len(runs[g.ID()])/sim.TicksPerSecond,
		)
	}
	// The runs of Evil Hangman above differ only in their seeds. These differ in their settings and guesses too.
	kinds = append(kinds, variedHangman)
	players := memo.NewMemory(32 << 20) // It only makes them quicker to play.
	for i := range variedGames {
		header := harness.RunHeader(i%benchPlayers, len(runs["hangman"])+i)
		header.Memory = players
		runs[variedHangman] = append(runs[variedHangman], hangmantest.Win(b, header).Run())
	}
	servertest.OnBoth(b, func(b *testing.B, newDatabase servertest.NewDatabase) {
		s := harness.NewInstance(b, harness.BoardsOnly, "--db", newDatabase(b), "--rate-limit", "0")
		baseline := exec.Command(os.Args[0])
		baseline.Env = []string{baselineVariable + "=" + newDatabase(b)}
		plain := make([]harness.APICall, 3000)
		for i, address := 0, harness.FirstMatch(b, baseline, `http://\S+`); i < len(plain); i++ {
			plain[i] = harness.APICall{
				Method: http.MethodPost,
				URL:    address,
				Token:  "",
				Body:   fmt.Sprintf(`{"name":"Player","score":%d}`, i),
			}
		}
		compare := func(name string, calls []harness.APICall, status int) {
			b.Run(name, func(b *testing.B) {
				var ours, theirs time.Duration
				for b.Loop() {
					for round := range rounds {
						theirs += load(b, plain, http.StatusCreated)
						ours += load(b, calls[round*len(calls)/rounds:(round+1)*len(calls)/rounds], status)
					}
				}
				rate, baseRate := float64(len(calls))/ours.Seconds(), float64(rounds*len(plain))/theirs.Seconds()
				b.ReportMetric(rate, "req/s")
				b.ReportMetric(baseRate, "baseline-req/s")
				b.ReportMetric(rate/baseRate, "x-baseline")
			})
		}

		tokens := make([]string, benchPlayers)
		for i := range tokens {
			tokens[i] = harness.Join(b, s.Address, i)
		}
		for _, kind := range kinds {
			var posts []harness.APICall
			for i, r := range runs[kind] {
				posts = append(
					posts,
					harness.APICall{
						Method: http.MethodPost,
						URL:    s.Address + "/high_scores",
						Token:  tokens[i%benchPlayers],
						Body:   harness.RunBody(r),
					},
				)
			}
			compare("submit-"+kind, posts, http.StatusCreated)
		}
		var top, around []harness.APICall
		for range 12_000 {
			address := s.Address + "/high_scores.json?game=gameboi&limit=10"
			top = append(top, harness.APICall{Method: http.MethodGet, URL: address})
			around = append(
				around,
				harness.APICall{
					Method: http.MethodGet,
					URL:    address + "&around=" + runs["gameboi"][rand.IntN(benchPlayers)].Player.String(),
				},
			)
		}
		compare("top-10", top, http.StatusOK)
		compare("around-me", around, http.StatusOK)

		// Each of these lists is asked for once, so the server remembers none, as when scores keep arriving.
		var unseen []harness.APICall
		for _, period := range []string{"day", "week"} {
			for _, r := range runs["gameboi"][:benchPlayers] {
				query := "game=gameboi&limit=10&period=" + period + "&around=" + r.Player.String()
				address := s.Address + "/high_scores.json?" + query
				unseen = append(unseen, harness.APICall{Method: http.MethodGet, URL: address})
			}
		}
		compare("around-me-unseen", unseen, http.StatusOK)
	})
}
