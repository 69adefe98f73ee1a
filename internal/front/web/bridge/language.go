//go:build js

package bridge

import (
	"strings"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/msg"
)

// Languages returns what the browser knows of languages. page/language.js is the other half.
func (p Page) Languages() shell.Languages {
	return shell.Languages{System: p.host.Get("systemLanguage").String(), Load: p.loadLanguage}
}

// UseFirstLanguage goes on in the language of the loading screen, until a profile's is known. It blocks.
func (p Page) UseFirstLanguage() {
	language, err := p.loadLanguage(p.host.Get("firstLanguage").String())
	if err == nil {
		msg.Use(language)
	}
}

func (p Page) loadLanguage(code string) (*msg.Language, error) {
	if code == msg.EnglishCode {
		return new(msg.Language), nil
	}
	loaded, err := await(p.host.Call("loadLanguage", code))
	if err != nil {
		return nil, err
	}
	texts := map[string]string{}
	fields := strings.Split(loaded.Get("texts").String(), "\x00")
	for i := 1; i < len(fields); i += 2 {
		texts[fields[i-1]] = fields[i]
	}
	plurals := loaded.Get("plurals")
	pluralForm := func(count int) string { return plurals.Call("select", count).String() }
	return &msg.Language{Tag: code, Texts: texts, PluralForm: pluralForm}, nil
}
