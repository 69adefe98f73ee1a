package boards_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pocketarcade/internal/must"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
)

func TestBothDatabasesHaveTheSameColumnsAndBackupsCopyEveryTable(t *testing.T) {
	sqlite := servertest.Open(t, servertest.NewSQLite(t))
	postgres := servertest.Open(t, servertest.StartPostgres(t).NewDatabase(t))
	inSQLite := must.Get(sqlite.LastColumn(t.Context(), `
		SELECT t.name || '.' || c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`))(t)
	inPostgres := must.Get(postgres.LastColumn(t.Context(), `
		SELECT table_name || '.' || column_name FROM information_schema.columns
		WHERE table_schema = current_schema() AND table_name <> 'schema_version'`))(t)
	slices.Sort(inSQLite)
	slices.Sort(inPostgres)
	if len(inSQLite) == 0 || !slices.Equal(inSQLite, inPostgres) {
		t.Errorf("SQLite has\n%v\nand PostgreSQL has\n%v", inSQLite, inPostgres)
	}
	for _, column := range inSQLite {
		table, _, _ := strings.Cut(column, ".")
		if table != "health" && table != "owner_keys" && !slices.Contains(boards.CopiedTables, table) {
			t.Errorf("a backup would leave out %s", column)
		}
	}
}

var allTime = boards.LadderOf(board, boards.AllTime)

// crowded returns boards on which each of many players has one score.
func crowded(t *testing.T, source string, players int64) *boards.Boards {
	b := servertest.Open(t, source)
	must.Do(t, b.Crowd(t.Context(), allTime, players))
	must.Do(t, b.Exec(`
		INSERT INTO players (number, id, name, banned, created_at)
		SELECT player, 'id' || player, 'Player', 0, 0 FROM bests`))
	must.Do(t, b.Exec(`INSERT INTO tokens (hash, player) SELECT 'hash' || id, number FROM players`))
	must.Do(t, b.Exec(`
		INSERT INTO scores (id, player, run_id, board, options, score, summary, term, hidden, created_at, updated_at, file)
		SELECT score_id, player, 'run', $1, '', -minus_score, '', '', 0, 0, 0, $2 FROM bests`, board, []byte{0}))
	return b
}

func TestSQLiteReadsALadderThroughIndexes(t *testing.T) {
	b := crowded(t, servertest.NewSQLite(t), 100)
	// A search by ladder alone would read all of that ladder, and one by score alone would read every tie.
	wasteful := regexp.MustCompile(
		`^SCAN (bests|players|tokens|barred|s|p|t)\b|AUTOMATIC|\(ladder=\?\)|minus_score[<>]\?`,
	)
	for name, statement := range b.LadderStatements(allTime, "id50") {
		plan := must.Get(b.LastColumn(t.Context(), `EXPLAIN QUERY PLAN `+statement.Text, statement.Args...))(t)
		text := strings.Join(plan, "\n")
		t.Logf("%s:\n%s", name, text)
		if slices.ContainsFunc(plan, wasteful.MatchString) || !strings.Contains(text, "SEARCH") {
			t.Errorf("%s does not keep to the indexes", name)
		}
	}
}

// planNode is part of what PostgreSQL's EXPLAIN ANALYZE gives.
type planNode struct {
	Table    string  `json:"Relation Name"`
	Rows     float64 `json:"Actual Rows"`
	Filtered float64 `json:"Rows Removed by Filter"`
	Loops    float64 `json:"Actual Loops"`
	Plans    []planNode
}

func (n planNode) tableRowsRead() float64 {
	rows := 0.0
	if n.Table != "" {
		rows = (n.Rows + n.Filtered) * n.Loops
	}
	for _, child := range n.Plans {
		rows += child.tableRowsRead()
	}
	return rows
}

func TestPostgreSQLReadsFewRowsHoweverLongALadderIs(t *testing.T) {
	// A rank may read 63 counts at each of five levels, and a page reads fewer rows than that.
	const mostRows = 63 * 5
	postgres := servertest.StartPostgres(t)
	for _, players := range []int64{5_000, 50_000} {
		b := crowded(t, postgres.NewDatabase(t), players)
		must.Do(t, b.Exec(`ANALYZE`))
		for name, statement := range b.LadderStatements(allTime, "id50") {
			lines := must.Get(
				b.LastColumn(t.Context(), `EXPLAIN (ANALYZE, FORMAT JSON) `+statement.Text, statement.Args...),
			)(
				t,
			)
			var explained []struct{ Plan planNode }
			must.Do(t, json.Unmarshal([]byte(lines[0]), &explained))
			rows := explained[0].Plan.tableRowsRead()
			t.Logf("%s reads %.0f rows among %d players", name, rows, players)
			if rows == 0 || rows > mostRows {
				t.Errorf("%s has the plan %s", name, lines[0])
			}
		}
	}
}
