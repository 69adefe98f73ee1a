package owner_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"html"
	"mime"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pocketarcade/internal/must"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/servertest"
)

func nameForm(name string) string { return "name=" + url.QueryEscape(name) }

// find returns what a pattern's group matches on a page.
func (r reply) find(pattern string) string {
	r.t.Helper()
	found := regexp.MustCompile(pattern).FindStringSubmatch(r.body)
	if found == nil {
		r.t.Fatalf("nothing matches %s in %.4000s", pattern, r.body)
	}
	return html.UnescapeString(found[1])
}

func (b browser) expectRefusal(err error, field, words string) {
	b.Helper()
	refusal, _ := errors.AsType[online.Refusal](err)
	if refusal.Status != http.StatusUnprocessableEntity || refusal.Field != field ||
		!strings.Contains(err.Error(), words) {
		b.Fatalf("got %v (%#v)", err, refusal)
	}
}

func namesTheServer(b browser) {
	b.signIn()
	b.ask("GET /server", "").is(http.StatusOK, `"name":"Our Arcade"`)
	for _, bad := range []string{"", "  ", "\u200b", "two\nlines", "\u202eabc", "\xff", strings.Repeat("я", 41)} {
		b.ask("POST /owner/name", nameForm(bad)).is(http.StatusUnprocessableEntity, "A server&#39;s name")
	}
	b.ask("POST /owner/name", nameForm(strings.Repeat("я", 40))).is(http.StatusOK)
	b.ask("POST /owner/name", nameForm(" <b>Класс  4 ")).is(http.StatusOK, "&lt;b&gt;Класс 4").lacks("<b>К")
	b.ask("GET /server", "").is(http.StatusOK, `Класс 4"`)
	b.ask("GET /high_scores", "").is(http.StatusOK, "&lt;b&gt;Класс 4").lacks("<b>К")
}

func locksNames(b browser) {
	b.signIn()
	ann := b.join(1, "Ann")
	b.ask("POST /owner/players/1/rename", nameForm("")).is(http.StatusUnprocessableEntity, "Type a name first.")
	b.ask("POST /owner/players/9/rename", nameForm("Nobody")).is(http.StatusNotFound)
	b.ask("POST /owner/players/1/rename", nameForm("Annabel")).is(http.StatusOK, "Named by you")
	b.expectRefusal(ann.Rename(b.Context(), "Other"), "name", "owner has chosen your name")
	must.Do(b, ann.Rename(b.Context(), "Annabel"))
	must.Get(b.dial().Register(b.Context(), servertest.Profile(1, "Other")))(b)
	b.ask("GET /high_scores.json", "").is(http.StatusOK, "Annabel")

	b.ask("POST /owner/players/1/free-name", "").is(http.StatusOK, "Annabel").lacks("Named by you")
	must.Do(b, ann.Rename(b.Context(), "Other"))
}

func closesToNewPlayers(b browser) {
	b.signIn()
	b.join(1, "Ann")
	b.ask("POST /owner/close", "").is(http.StatusOK, "<h2>Closed")
	elsewhere := start(b.T, b.source).dial()
	must.Get(elsewhere.Register(b.Context(), servertest.Profile(1, "Ann")))(b)
	_, err := elsewhere.Register(b.Context(), servertest.Profile(2, "Bob"))
	b.expectRefusal(err, "player", "closed to new players; ask its owner")
	must.Do(b, elsewhere.Leave(b.Context(), servertest.Profile(2, "Bob")))
	b.ask("GET /owner/players", "").is(http.StatusOK, "Ann").lacks("Player 2")

	b.ask("POST /owner/open", "").is(http.StatusOK, "<h2>Open")
	b.join(2, "Bob")
}

func moderatesScores(b browser) {
	b.signIn()
	ann := b.join(1, "Ann")
	header := run.Header{
		Player:     servertest.Profile(1, "").ID,
		Origin:     run.Daily,
		ChosenSeed: uint64(run.DayOf(b.Boards.Now())),
	}
	daily := servertest.Snake(b, header, 0).Run().Encode()
	must.Do(b, ann.Submit(b.Context(), daily))
	b.ask("GET /high_scores/2/run", "").is(http.StatusForbidden)
	b.ask("GET /owner/high_scores/2/run", "").is(http.StatusOK, string(daily))

	b.ask("POST /owner/scores/1/hide?hidden=on", "").
		is(http.StatusOK, "Restore score 1", "#/watch/owner/1").
		lacks("score 2")
	b.ask("GET /high_scores/1/run", "").is(http.StatusNotFound)
	b.ask("GET /owner/high_scores/1.json", "").is(http.StatusOK, `"name":"Ann"`)
	b.ask("GET /owner/high_scores/1/run", "").is(http.StatusOK)
	b.ask("POST /owner/scores/1/restore", "").is(http.StatusOK, "Hide score 1")
	b.ask("GET /high_scores/1/run", "").is(http.StatusOK)
	b.ask("POST /owner/scores/99/hide", "").is(http.StatusNotFound)
}

func bansAndDeletes(b browser) {
	b.signIn()
	b.join(1, "Annabel")
	b.join(2, "Bob")
	b.ask("POST /owner/players/1/ban", "").is(http.StatusOK, "Lift the ban")
	b.ask("GET /high_scores.json", "").lacks("Annabel")
	b.ask("GET /owner/players?banned=on", "").is(http.StatusOK, "Annabel").lacks("Bob")
	b.ask("POST /owner/players/1/unban", "").is(http.StatusOK)
	b.ask("GET /owner/players/1/delete", "").is(http.StatusOK, "Annabel", "cannot be undone")
	b.ask("GET /high_scores.json", "").is(http.StatusOK, "Annabel")
	b.ask("POST /owner/players/1/delete", "").is(http.StatusOK, "Bob").lacks("Annabel")
	b.ask("GET /owner/scores", "").is(http.StatusOK, "Bob").lacks("Annabel")
	b.ask("POST /owner/players/1/delete", "").is(http.StatusNotFound)
}

// crowd stores players with one score each, whose runs are not real.
func (b browser) crowd(count int) {
	board := must.Get(b.Boards.AnyScore(b.Context(), 1))(b).Board
	for i := range count {
		id := fmt.Sprint("pupil", i)
		player, _, err := b.Boards.Register(b.Context(), id, fmt.Sprint("Pupil ", i), id)
		must.Do(b, err)
		score := boards.Score{Player: player, RunID: id, Board: board, Points: int64(i)}
		_, _, err = b.Boards.Submit(b.Context(), score, []byte("not a run"))
		must.Do(b, err)
	}
}

func pagesAndSearches(b browser) {
	b.signIn()
	b.join(1, "Zoë Анна")
	b.crowd(119)
	for _, list := range []string{"/owner/players", "/owner/scores?game=snake"} {
		var sizes []int
		for path := list; ; {
			page := b.ask("GET "+path, "").is(http.StatusOK)
			sizes = append(sizes, strings.Count(page.body, "<bdi>"))
			if !strings.Contains(page.body, `rel="next"`) {
				page.is(http.StatusOK, "Zoë")
				break
			}
			path = page.find(`href="([^"]*)" rel="next"`)
		}
		if !slices.Equal(sizes, []int{50, 50, 20}) {
			b.Errorf("the pages of %s have %v rows", list, sizes)
		}
	}
	for _, text := range []string{"zoe", "аНН", servertest.Profile(1, "").ID.String()} {
		b.ask("GET /owner/players?search="+url.QueryEscape(text), "").is(http.StatusOK, "Zoë").lacks("Pupil")
	}
	for _, text := range []string{"%", "\x00\xff", "\u0301", strings.Repeat("é", 999)} {
		b.ask("GET /owner/players?search="+url.QueryEscape(text), "").is(http.StatusOK)
	}
	b.ask("GET /owner/players?search=120", "").is(http.StatusOK, "Pupil 118")
	b.ask("GET /owner/scores?player=1", "").is(http.StatusOK, "Zoë").lacks("Pupil")
	b.ask("GET /owner/scores?game=chase", "").is(http.StatusOK, "No scores found")
}

// sheet downloads the first board that the page offers for a period.
func (b browser) sheet(period string) (rows [][]string, fileName string) {
	b.Helper()
	query := "?period=" + url.QueryEscape(period)
	board := b.ask("GET /owner/boards"+query, "").is(http.StatusOK).find(`<option value="([^"]*)"`)
	file := b.ask("GET /owner/board.csv"+query+"&board="+url.QueryEscape(board), "").
		is(http.StatusOK, "\ufeffRank,", "\r\n")
	_, parameters, err := mime.ParseMediaType(file.header.Get("Content-Disposition"))
	must.Do(b, err)
	return must.Get(csv.NewReader(strings.NewReader(file.body)).ReadAll())(b), parameters["filename"]
}

func keepsNamesAsText(b browser) {
	b.signIn()
	cells := map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "a;=1+1;": "a;'=1+1;",
		`x",=1`: `x",=1`, "さくら": "さくら", "Anne-Marie": "Anne-Marie", `"><img src=x>`: `"><img src=x>`,
	}
	var want []string
	for name, cell := range cells {
		want = append(want, cell)
		b.join(len(want), name)
		for _, path := range []string{"/players", "/scores", fmt.Sprint("/players/", len(want)), fmt.Sprint("/players/", len(want), "/delete"), "/players?search=" + url.QueryEscape(name)} {
			b.ask("GET /owner"+path, "").is(http.StatusOK).lacks("<img")
		}
	}
	rows, _ := b.sheet("")
	var got []string
	for _, row := range rows[1:] {
		got = append(got, row[1])
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		b.Errorf("the sheet has %q, want %q", got, want)
	}
	b.ask("GET /owner/board.csv?board=snake/%0d%0aX:1%00", "").is(http.StatusNotFound)
}

func archivesATerm(b browser) {
	b.signIn()
	b.join(1, "Ann")
	const path = "/owner/archive?term=%D0%9E%D1%81%D0%B5%D0%BD%D1%8C+2030"
	b.ask("GET /owner/archive?term=a/b", "").is(http.StatusUnprocessableEntity)
	b.ask("GET "+path, "").is(http.StatusOK, "Осень-2030", "cannot be undone")
	b.ask("GET /high_scores.json?game=snake", "").is(http.StatusOK, "Ann")
	b.ask("POST "+path, "").is(http.StatusOK, "No board has a score")
	b.ask("POST "+path, "").is(http.StatusUnprocessableEntity, "already")
	rows, name := b.sheet("term:Осень-2030")
	if len(rows) != 2 || rows[1][1] != "Ann" || !strings.HasSuffix(name, "Осень-2030.csv") {
		b.Errorf("%q has %q", name, rows)
	}
}

func checksEveryRun(b browser) {
	b.signIn()
	b.join(1, "Ann")
	b.ask("POST /owner/verify", "").is(http.StatusOK, "Every score is checked", "1 replayed, 0 wrong")
	b.crowd(510)
	page := b.ask("POST /owner/verify", "").is(http.StatusOK, "carry-on")
	for strings.Contains(page.body, "carry-on") {
		form := url.Values{}
		for _, field := range regexp.MustCompile(`type="hidden" name="(\w+)" value="([^"]*)"`).FindAllStringSubmatch(page.body, -1) {
			form.Add(field[1], html.UnescapeString(field[2]))
		}
		page = b.ask("POST /owner/verify", form.Encode())
	}
	page.is(http.StatusOK, "511 replayed, 510 wrong", "Score 511, of player 511")
}

func offersBackups(b browser) {
	b.signIn()
	b.join(1, "Ann")
	path := b.ask("POST /owner/backups", "").is(http.StatusOK, "The backup is made").find(`href="([^"]*\.db)"`)
	b.another().ask("GET "+path, "").is(http.StatusForbidden)
	for _, name := range []string{"server.db", "..%2F..%2Fserver.db", "2030-01-01-000000-daily.db"} {
		b.ask("GET /owner/backups/"+name, "").is(http.StatusNotFound)
	}
	file := filepath.Join(b.TempDir(), "backup.db")
	must.Do(b, os.WriteFile(file, []byte(b.ask("GET "+path, "").is(http.StatusOK).body), 0o600))
	destination := servertest.NewSQLite(b)
	must.Do(b, boards.Load(b.Context(), file, destination))
	restored := start(b.T, destination)
	restored.ask("GET /high_scores.json", "").is(http.StatusOK, "Ann")
	restored.client = b.client
	restored.ask("GET /owner", "").is(http.StatusForbidden)

	b.ask("GET "+path+"/delete", "").is(http.StatusOK, "cannot be undone")
	b.ask("POST "+path+"/delete", "").is(http.StatusOK, "No backups yet")
}

func showsRecoveryCodes(b browser) {
	b.signIn()
	b.join(1, "Ann")
	b.ask("GET /owner/players/1/code", "").is(http.StatusOK, "They have no code")
	b.ask("POST /owner/players/1/new-code", "").is(http.StatusNotFound)
	must.Do(b, b.Boards.Keep(b.Context(), 1, "secret"))
	old := must.Get(b.Boards.RecoveryCode(b.Context(), 1))(b)
	b.ask("GET /owner/players/1", "").is(http.StatusOK).lacks(old)
	b.ask("GET /owner/players/1/new-code", "").is(http.StatusOK, "stops working")
	b.ask("GET /owner/players/1/code", "").is(http.StatusOK, old)

	fresh := b.ask("POST /owner/players/1/new-code", "").is(http.StatusOK).lacks(old).find(`class="code">([^<]*)`)
	must.Get(b.Boards.PlayerByCode(b.Context(), fresh))(b)
	b.ask("POST /owner/players/1/delete", "").is(http.StatusOK)
	_, err := b.Boards.RecoveryCode(b.Context(), 1)
	if !errors.Is(err, boards.ErrNotFound) {
		b.Errorf("a deleted player's code gives %v", err)
	}
}
