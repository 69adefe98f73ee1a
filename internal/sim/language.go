package sim

import (
	"slices"

	"pocketarcade/internal/msg"
)

// LanguageKey names the option of a game that ships its material, such as words, in several languages.
const LanguageKey = "language"

// LanguageOption returns that option, for some languages' codes. Each language has its own boards and its own daily
// challenge. The language of the screen plays no part in a run.
func LanguageOption(codes ...string) Option {
	return Option{Key: LanguageKey, Default: msg.EnglishCode, Choices: codes, SplitsBoards: true, Implied: true}
}

// Language returns the code of the language that settings choose.
func (s Settings) Language() string {
	code := s.Get(LanguageKey)
	if code == "" {
		return msg.EnglishCode
	}
	return code
}

// Languages returns the codes of the languages that the rules can be played in.
func (r *Rules) Languages() []string {
	for _, option := range r.Options {
		if option.Key == LanguageKey {
			return option.Choices
		}
	}
	return []string{msg.EnglishCode}
}

// LanguageOf returns just the language of some settings, resolved. It is empty for English, and for any language that
// the rules do not have.
func (r *Rules) LanguageOf(settings Settings) Settings {
	code := settings.Language()
	if code == msg.EnglishCode || !slices.Contains(r.Languages(), code) {
		return nil
	}
	return Settings{{Key: LanguageKey, Value: code}}
}
