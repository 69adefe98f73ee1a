//go:build js

package indexeddb

import (
	"strconv"
	"syscall/js"
)

// A released migration never changes. The database's version counts those that it
// has had.
var migrations = []func(transaction){createTables, keySavesByRun}

// migrate is called from the browser's upgradeneeded event, whose handler must not
// block. The goroutine runs as far as its first request before the handler returns,
// and its requests then keep the transaction alive.
func migrate(tx transaction, fromVersion int) {
	go func() {
		err := catching(func() error {
			for _, step := range migrations[fromVersion:] {
				step(tx)
			}
			return nil
		})
		if err != nil {
			tx.abort() // which fails the opening, and leaves the database as it was
		}
	}()
}

func (tx transaction) createTable(name string, key any) js.Value {
	return tx.Get("db").Call("createObjectStore", name, record{"keyPath": key})
}

func createTables(tx transaction) {
	tx.createTable(profiles, "id")
	tx.createTable(prefs, []any{"profile", "key"})
	tx.createTable(saves, []any{"profile", "game"})
	tx.createTable(runFiles, "id")
	tx.createTable(assets, "id")
	tx.createTable(bests, []any{"profile", "board"})
	tx.createTable(device, "key")
	tx.createTable("outbox", []any{"server", "queuedAt", "profile", "resultId"})
	table := tx.createTable(results, "id")
	table.Call("createIndex", "byRank", []any{"board", "minusScore", "finishedAt"})
	table.Call("createIndex", "byProfile", []any{"profile", "game", "finishedAt"})
}

// keySavesByRun does what the second migration of package sqlite does.
func keySavesByRun(tx transaction) {
	unfinished := collect(tx.table(saves), unchanged)
	tx.Get("db").Call("deleteObjectStore", saves)
	table := tx.createTable(saves, []any{"profile", "game", "runId"})
	for _, save := range unfinished {
		table.Call("put", save)
	}
	tx.table(results).Call("createIndex", "byRun", "runId")

	outboxToPrefs(tx)
	tx.Get("db").Call("deleteObjectStore", "outbox")
}

func unchanged(value js.Value) js.Value { return value }

func outboxToPrefs(tx transaction) {
	type prefKey struct{ profile, key string }
	times := map[prefKey]int64{}
	for _, upload := range collect(tx.table("outbox"), unchanged) {
		profile := upload.Get("profile").String()
		server := upload.Get("server").String()
		since := int64(upload.Get("queuedAt").Float())
		finished := tx.get(results, upload.Get("resultId"))
		if !finished.Truthy() {
			if upload.Get("resultId").String() == "" {
				times[prefKey{profile, "share-renamed." + server}] = since
			}
			continue
		}
		best := tx.get(bests, []any{profile, finished.Get("board")})
		if best.Truthy() && toResult(finished).Score < best.Get("score").Int() {
			since = min(since, toResult(finished).FinishedAt)
		}
		key := prefKey{profile, "share-since." + server}
		earliest, found := times[key]
		if !found || since < earliest {
			times[key] = since
		}
	}
	for key, at := range times {
		tx.put(prefs, record{"profile": key.profile, "key": key.key, "value": strconv.FormatInt(at, 10)})
	}
}
