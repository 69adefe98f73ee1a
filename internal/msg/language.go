package msg

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

// Language turns messages into words. The zero Language is English.
type Language struct {
	// Tag is the language's code, such as "tr". It is empty for English, so read it with [Language.Code].
	Tag string
	// Texts holds the translations by key. A message that counts has one for each of the
	// language's plural forms, as in "gems_one" and "gems_few". A missing one is shown in English.
	Texts map[string]string
	// PluralForm returns the CLDR category of a count: zero, one, two, few, many or other.
	PluralForm func(count int) string
	// Observe, if set, is told of each message that is put into words. Tests use it to tell which message a text is.
	Observe func(m Message, text string)
}

var (
	english = &Language{}
	current atomic.Pointer[Language]
)

// Use chooses the language of [Message.String]. nil is English.
func Use(language *Language) { current.Store(language) }

// Current returns the language that is in use.
func Current() *Language {
	language := current.Load()
	if language == nil {
		return english
	}
	return language
}

// Code returns the code of the language that is in use, such as "en".
func Code() string { return Current().Code() }

// Code returns the language's code, such as "en".
func (l *Language) Code() string { return cmp.Or(l.Tag, EnglishCode) }

// Format returns a message in the language.
func (l *Language) Format(message Message) string {
	m := message.parts()
	text := m.english
	if m.key != "" {
		names := Placeholders(m.english)
		text = l.fill(l.pattern(m, names), names, m.args)
	}
	if m.capital && text != "" {
		_, size := utf8.DecodeRuneInString(text)
		text = Upper(text[:size], l.Code()) + text[size:]
	}
	if l.Observe != nil && m.key != "" {
		l.Observe(message, text)
	}
	return text
}

// pattern returns a message's text with its placeholders still in it.
func (l *Language) pattern(m parts, names []string) string {
	key, inEnglish := m.key, m.english
	if m.singular != "" {
		count, _ := argument("count", append(names, "count"), m.args).(int)
		if count == 1 {
			inEnglish = m.singular
		}
		if l.PluralForm != nil {
			// Newer editions of CLDR give some languages a form for millions, which a catalogue may leave out.
			return cmp.Or(l.Texts[key+"_"+l.PluralForm(count)], l.Texts[key+"_other"], inEnglish)
		}
	}
	return cmp.Or(l.Texts[key], inEnglish)
}

// fill reads only the pattern for placeholders, so braces in a player's name stay as they are.
func (l *Language) fill(pattern string, names []string, args []any) string {
	if len(args) == 0 {
		return pattern
	}
	var text strings.Builder
	for {
		before, name, rest, found := cutPlaceholder(pattern)
		text.WriteString(before)
		if !found {
			return text.String()
		}
		text.WriteString(l.formatArgument(argument(name, names, args)))
		pattern = rest
	}
}

func (l *Language) formatArgument(arg any) string {
	switch arg := arg.(type) {
	case string:
		return arg
	case int:
		return l.Number(arg)
	case Message:
		return l.Format(arg)
	case error:
		return l.Format(Of(arg))
	default:
		return fmt.Sprint(arg)
	}
}

// argument returns what fills a placeholder, or the placeholder itself if nothing does.
func argument(name string, names []string, args []any) any {
	i := slices.Index(names, name)
	if i < 0 || i >= len(args) {
		return "{" + name + "}"
	}
	return args[i]
}

// Placeholders returns the names between braces in a text, each once and in order.
func Placeholders(text string) []string {
	var names []string
	for {
		_, name, rest, found := cutPlaceholder(text)
		if !found {
			return names
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		text = rest
	}
}

func cutPlaceholder(text string) (before, name, after string, found bool) {
	before, rest, _ := strings.Cut(text, "{")
	name, after, found = strings.Cut(rest, "}")
	if !found {
		return text, "", "", false
	}
	return before, name, after, true
}
