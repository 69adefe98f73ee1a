//go:build linux

package released_test

import (
	"database/sql"
	"regexp"
	"strings"
	"testing"

	_ "modernc.org/sqlite"

	_ "pocketarcade/internal/games" // which declare the messages that they store
	"pocketarcade/internal/msg"
	"pocketarcade/internal/must"
	"pocketarcade/internal/store/export"
)

// query returns the one column of a query, on a copy of one of the release's databases.
func query(t *testing.T, database, statement string) (texts []string) {
	db := must.Get(sql.Open("sqlite", copyOf(t, database)))(t)
	defer db.Close()
	rows := must.Get(db.QueryContext(t.Context(), statement))(t)
	defer rows.Close()
	for rows.Next() {
		var text string
		must.Do(t, rows.Scan(&text))
		texts = append(texts, text)
	}
	must.Do(t, rows.Err())
	return texts
}

// storedTexts returns the release's captions and summaries, by where it stored them.
func storedTexts(t *testing.T) map[string][]string {
	texts := map[string][]string{
		"desktop": query(t, "desktop/arcade.db", "SELECT caption FROM saves UNION SELECT summary FROM results"),
		"server":  query(t, "server/server.db", "SELECT summary FROM scores"),
	}
	field := regexp.MustCompile(`"(?:caption|summary)": ("[^"]*")`)
	for _, match := range field.FindAllSubmatch(read(t, "browser.json"), -1) {
		texts["browser"] = append(texts["browser"], decode[string](t, match[1]))
	}
	archive := must.Get(export.Decode(read(t, "export.arcade")))(t)
	for _, save := range archive.Saves {
		texts["export"] = append(texts["export"], save.Caption)
	}
	for _, result := range archive.Results {
		texts["export"] = append(texts["export"], result.Summary)
	}
	return texts
}

func TestEveryStoredCaptionAndSummaryCanBeTranslated(t *testing.T) {
	// Hangman's word and Chase's clock each come first, and are followed by a count of their own.
	wordOrClock := regexp.MustCompile(`@join\(@"\p{Lu}+",@hangman\.|@join\(@"\d+:\d\d",@chase\.`)
	stored := storedTexts(t)
	for _, place := range []string{"desktop", "server", "browser", "export"} {
		if len(stored[place]) < 5 {
			t.Errorf("the %s has only %q", place, stored[place])
		}
		for _, text := range stored[place] {
			encoded := msg.Decode(text).Encode()
			if strings.Contains(wordOrClock.ReplaceAllString(encoded, ""), `@"`) {
				t.Errorf("%s: %q has verbatim text: %s", place, text, encoded)
			}
			if got := msg.Decode(encoded).English(); got != text {
				t.Errorf("%s: %q came back as %q", place, text, got)
			}
		}
	}
}
