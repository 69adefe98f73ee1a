// Package msg holds what players read. A message is a key and its arguments, and becomes
// words only when it is shown, in the language of the moment.
//
// The English stands beside its key where the message is used:
//
//	msg.New("daily.streak", "{days}-day streak", days)
//
// Both must be constants, so that package catalogue can list them for translators. The
// arguments fill the placeholders in the order in which the English first has them. Each is
// an int, a string that is the same in every language, another Message, or an error.
package msg

import (
	"fmt"
	"strings"
)

// Message is something to say. The zero Message says nothing.
type Message struct {
	key string // "" for verbatim text
	// english is the usual form. singular is set only for a message that counts something.
	english, singular string
	args              []any
	capital           bool
}

// New returns a message.
func New(key, english string, args ...any) Message {
	return Message{key: key, english: english, args: args}
}

// Plural returns a message whose form depends on the argument that fills {count}. A text that
// does not show the count, such as the caption under a big number, takes it as its last argument.
func Plural(key, singular, plural string, args ...any) Message {
	return Message{key: key, english: plural, singular: singular, args: args}
}

// Verbatim returns text that is never translated, such as a player's name or a number.
func Verbatim(text string) Message { return Message{english: text} }

// Text is New for a message that is shown at once.
func Text(key, english string, args ...any) string { return New(key, english, args...).String() }

// With returns the message with other arguments.
func (m Message) With(args ...any) Message {
	m.args = args
	return m
}

// Capital returns the message with a capital first letter, in whichever language it is shown.
func (m Message) Capital() Message {
	m.capital = true
	return m
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.key == "" && m.english == "" }

// String returns the message in the language that is in use.
func (m Message) String() string { return Current().Format(m) }

// English is for what must not depend on the language, such as the command line's output.
func (m Message) English() string { return english.Format(m) }

// ID tells the message from any other, and is the same in every language.
func (m Message) ID() string {
	if m.key == "" {
		return m.english
	}
	if len(m.args) == 0 {
		return m.key
	}
	parts := []string{m.key}
	for _, arg := range m.args {
		if inner, isMessage := arg.(Message); isMessage {
			parts = append(parts, inner.ID())
		} else {
			parts = append(parts, fmt.Sprint(arg))
		}
	}
	return strings.Join(parts, " ")
}

// Join puts messages in a row, with a dot between each and the next. It skips any that are zero.
func Join(parts ...Message) Message {
	var joined Message
	for _, part := range parts {
		switch {
		case part.IsZero():
		case joined.IsZero():
			joined = part
		default:
			joined = join.With(joined, part)
		}
	}
	return joined
}
