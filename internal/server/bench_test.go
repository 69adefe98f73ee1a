package server_test

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pocketarcade/internal/games"
	"pocketarcade/internal/games/gametest"
	"pocketarcade/internal/online/nethttp"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server"
	"pocketarcade/internal/server/servertest"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store/sqldb"
)

const (
	connections  = 32
	benchPlayers = 1000
	// rounds alternate the baseline with the server, so that both meet the same machine.
	rounds = 4
)

type call struct{ method, url, token, body string }

// load makes each call once, over 32 connections, and returns how long that took.
func load(b *testing.B, calls []call, status int) time.Duration {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: connections}}
	defer client.CloseIdleConnections()
	var next atomic.Int64
	var workers sync.WaitGroup
	start := time.Now()
	for range connections {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(calls)); i = next.Add(1) - 1 {
				request, _ := http.NewRequest(calls[i].method, calls[i].url, strings.NewReader(calls[i].body))
				request.Header = http.Header{"Authorization": {"Bearer " + calls[i].token}, "Content-Type": {"application/json"}}
				response, err := client.Do(request)
				if err != nil {
					b.Error(err)
					return
				}
				_, _ = io.Copy(io.Discard, response.Body)
				if _ = response.Body.Close(); response.StatusCode != status {
					b.Errorf("%s gave %d", calls[i].url, response.StatusCode)
					return
				}
			}
		})
	}
	workers.Wait()
	return time.Since(start)
}

// baseline inserts one unchecked row per commit, as durably as the server does.
func baseline(b *testing.B, source string) (address string) {
	var db *sql.DB
	schema := `PRAGMA journal_mode = WAL; CREATE TABLE plain (id INTEGER PRIMARY KEY, name TEXT, score INTEGER)`
	if strings.HasPrefix(source, "postgres") {
		db, schema = gametest.Must(sql.Open("pgx", source))(b), `CREATE TABLE plain (id BIGSERIAL PRIMARY KEY, name TEXT, score BIGINT)`
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
	} else {
		db = gametest.Must(sqldb.OpenSQLite(source))(b)
	}
	gametest.Must(db.Exec(schema))(b)
	insert := gametest.Must(db.Prepare(`INSERT INTO plain (name, score) VALUES ($1, $2)`))(b)
	plain := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var row score
		err := json.NewDecoder(r.Body).Decode(&row)
		if err == nil {
			_, err = insert.Exec(row.Name, row.Score)
		}
		if err == nil {
			w.WriteHeader(http.StatusCreated)
		}
	}))
	b.Cleanup(func() {
		plain.Close()
		_ = db.Close()
	})
	return plain.URL
}

// BenchmarkServer reports each kind of request a second, and that rate against
// the baseline's. It does a fixed amount of work: use -benchtime 1x.
func BenchmarkServer(b *testing.B) {
	runs := map[string][]run.Run{}
	for _, g := range games.All {
		ticks := 0
		for i := range map[string]int{"snake": 12_000, "smash": 4000, "chase": 400, "gameboi": 4000, "hangman": 400}[g.ID()] {
			header := run.Header{Player: servertest.Profile(i%benchPlayers, "").ID, Nonce: uint64(i)}
			runs[g.ID()] = append(runs[g.ID()], servertest.Play(b, g.ID(), header).Run())
			ticks += runs[g.ID()][i].Ticks
		}
		b.Logf("%d runs of %s, of %d s on average", len(runs[g.ID()]), g.ID(), ticks/len(runs[g.ID()])/sim.TicksPerSecond)
	}
	servertest.OnBoth(b, func(b *testing.B, newDatabase servertest.NewDatabase) {
		s := servertest.Start(b, newDatabase(b), func(config *server.Config) { config.Log = slog.New(slog.NewJSONHandler(io.Discard, nil)) })
		plain := make([]call, 3000)
		for i, address := 0, baseline(b, newDatabase(b)); i < len(plain); i++ {
			plain[i] = call{http.MethodPost, address, "", fmt.Sprintf(`{"name":"Player","score":%d}`, i)}
		}
		compare := func(name string, calls []call, status int) {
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
			tokens[i] = gametest.Must(gametest.Must(nethttp.Dial(s.URL))(b).Register(b.Context(), servertest.Profile(i, "Player")))(b).Token
		}
		for _, g := range games.All {
			var posts []call
			for i, r := range runs[g.ID()] {
				posts = append(posts, call{http.MethodPost, s.URL + "/high_scores", tokens[i%benchPlayers], runBody(r.Encode())})
			}
			compare("submit-"+g.ID(), posts, http.StatusCreated)
		}
		var top, around []call
		for range 12_000 {
			address := s.URL + "/high_scores.json?game=gameboi&limit=10"
			top = append(top, call{method: http.MethodGet, url: address})
			around = append(around, call{method: http.MethodGet, url: address + "&around=" + runs["gameboi"][rand.IntN(benchPlayers)].Player.String()})
		}
		compare("top-10", top, http.StatusOK)
		compare("around-me", around, http.StatusOK)
	})
}
