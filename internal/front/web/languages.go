package web

import (
	"encoding/json"
	"html"
	"maps"
	"slices"
	"strings"
	"unicode"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/msg/languages"
)

// pageMessages are what the page's scripts say by themselves. They are few, and are needed when nothing more can be
// fetched, so splash.js holds them in every language.
var pageMessages = []msg.Message{
	msg.New("page.loading", "Loading…"),
	msg.New("page.download", "Download"),
	msg.New("page.slow", "If nothing is happening, check the connection and reload the page."),
	msg.New("page.cannot-run", "Pocket Arcade cannot run: {reason}"),
	msg.New("page.from-a-file",
		"it has to come from a web server, not from a file. Run “arcade serve”, or put these files on any web host."),
	msg.New("page.no-webassembly", "this browser has no WebAssembly, or has it switched off, as Lockdown Mode does."),
	msg.New("page.too-old", "this browser is too old."),
	msg.New("page.maybe-too-old", "this browser may be too old."),
	// These are the browsers in package.json's browserslist and in docs/install.md.
	msg.New("page.browsers", "It needs Safari 15.1, Chrome 88 or Firefox 90, or a later one."),
	msg.New("page.not-downloaded", "part of it could not be downloaded. Check the connection, and reload the page."),
	msg.New("page.not-loaded", "its program could not be loaded. Check the connection, and reload the page."),
	msg.New("page.stopped", "it stopped unexpectedly. Reload the page to continue."),
	msg.New("page.your-file", "Your file"),
	msg.New("page.save-file", "Save file"),
	msg.New("page.file-saved", "Done: {file}"),
	msg.New("page.file-not-saved", "Not saved: {file}"),
}

var needsScript = msg.New("page.needs-script", "Pocket Arcade needs JavaScript.")

// pageTexts returns, as JSON, the page's messages by language and key. Their placeholders are left for the page.
func pageTexts() string {
	all := map[string]map[string]string{}
	for _, listed := range msg.Languages() {
		texts := map[string]string{}
		for _, m := range pageMessages {
			texts[strings.TrimPrefix(m.Key(), "page.")] = languages.Find(listed.Code).Format(m)
		}
		all[listed.Code] = texts
	}
	return toJSON(all)
}

// noScriptLines returns a paragraph in each language, since a page without scripts cannot choose one.
func noScriptLines() string {
	var lines strings.Builder
	for _, listed := range msg.Languages() {
		text := languages.Find(listed.Code).Format(needsScript)
		lines.WriteString(`<p lang="` + listed.Code + `">` + html.EscapeString(text) + "</p>")
	}
	return lines.String()
}

// descriptions returns, as JSON, the manifest's description in each language. The browser chooses among them.
func descriptions() string {
	description := msg.New("page.description", "Five short games, with no advertising, tracking or account.")
	all := map[string]string{}
	for _, listed := range msg.Languages() {
		all[listed.Code] = languages.Find(listed.Code).Format(description)
	}
	return toJSON(all)
}

// catalogues returns the file that a browser fetches for each language but English, which is in the program.
func catalogues() map[string][]byte {
	isUnused := func(key, _ string) bool {
		area, _, _ := strings.Cut(key, ".")
		return area == "page" || area == "owner" || area == "boards-page" || area == "csv"
	}
	files := map[string][]byte{}
	for _, listed := range msg.Languages() {
		if listed.Code != msg.EnglishCode {
			texts := maps.Clone(languages.Find(listed.Code).Texts)
			maps.DeleteFunc(texts, isUnused)
			files["languages/"+listed.Code+".json"] = []byte(toJSON(texts))
		}
	}
	return files
}

// languageOf returns the code of the one language that needs a file, or "". Such a file has the code as a word
// of its name.
func languageOf(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	for _, listed := range msg.Languages() {
		if slices.Contains(words, listed.Code) {
			return listed.Code
		}
	}
	return ""
}

// toJSON is for values that are made of strings, which always marshal.
func toJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
