package languages

import (
	"bytes"
	"html/template"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"

	"pocketarcade/internal/msg"
)

// longestHeader is more than any browser's list of languages takes.
const longestHeader = 512

// OfRequest returns the language that a request's Accept-Language header prefers, or else English.
func OfRequest(r *http.Request) *msg.Language {
	header := r.Header.Get("Accept-Language")
	if len(header) > longestHeader {
		return english
	}
	tags, _, _ := language.ParseAcceptLanguage(header) // A malformed header gives none.
	var preferred []string
	for _, tag := range tags {
		preferred = append(preferred, tag.String())
	}
	return Find(msg.Match(preferred...))
}

// Pages is a set of HTML templates in every language. They have these functions:
//
//	say KEY ENGLISH ARG...   a message, as [msg.New] takes it. An argument may be markup, such as "code" gives
//	words MESSAGE            a [msg.Message] that the page was given
//	code TEXT                something to type
//	number N                 a whole number
//	date TIME                a day and a time, in UTC
//	language                 the language's code
type Pages struct {
	byCode map[string]func() (*template.Template, error)
}

// NewPages calls parse when a language is first asked for, with an empty template that has the language's
// functions. Parsing them all at once would delay the start of every command.
func NewPages(parse func(*template.Template) (*template.Template, error)) Pages {
	pages := Pages{byCode: map[string]func() (*template.Template, error){}}
	for _, listed := range msg.Languages() {
		pages.byCode[listed.Code] = sync.OnceValues(func() (*template.Template, error) {
			return parse(template.New("").Funcs(speaker(listed.Code).functions()))
		})
	}
	return pages
}

// Send renders a template as the reply, in the request's language. If rendering fails, it writes nothing.
func (p Pages) Send(w http.ResponseWriter, r *http.Request, status int, name string, page any) error {
	code := OfRequest(r).Code()
	templates, err := p.byCode[code]()
	if err != nil {
		return err
	}
	var body bytes.Buffer
	if err := templates.ExecuteTemplate(&body, name, page); err != nil {
		return err
	}
	header := w.Header()
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("Content-Length", strconv.Itoa(body.Len()))
	header.Set("Content-Language", code)
	header.Add("Vary", "Accept-Language")
	w.WriteHeader(status)
	_, _ = body.WriteTo(w) // This fails only if the client has gone.
	return nil
}

// speaker is the code of the language that a template speaks.
type speaker string

func (s speaker) functions() template.FuncMap {
	return template.FuncMap{
		"say":      s.say,
		"words":    s.words,
		"code":     asCode,
		"number":   func(n int64) string { return Find(string(s)).Number(int(n)) },
		"date":     func(t time.Time) string { return s.words(msg.DateAndTime(t.UTC())) + " UTC" },
		"language": func() string { return string(s) },
	}
}

func (s speaker) words(m msg.Message) string { return Find(string(s)).Format(m) }

// say escapes a message's text and its arguments, apart from those that are markup already.
func (s speaker) say(key, english string, args ...any) template.HTML {
	var markup []string
	for i, arg := range args {
		if html, isMarkup := arg.(template.HTML); isMarkup {
			// Control characters are not escaped, so they keep the place of the markup.
			standIn := "\x01" + strconv.Itoa(i) + "\x01"
			markup = append(markup, standIn, string(html))
			args[i] = standIn
		}
	}
	text := template.HTMLEscapeString(s.words(msg.New(key, english, args...)))
	return template.HTML(strings.NewReplacer(markup...).Replace(text))
}

func asCode(text string) template.HTML {
	return template.HTML("<code>" + template.HTMLEscapeString(text) + "</code>")
}
