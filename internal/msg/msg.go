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
	// A message is one word, since it is copied into many a struct on every frame. What the word
	// points to never changes.
	shared *parts
}

type parts struct {
	key string // "" for verbatim text
	// english is the usual form. singular is set only for a message that counts something.
	english, singular string
	args              []any
	capital           bool
}

func (m Message) parts() parts {
	if m.shared == nil {
		return parts{}
	}
	return *m.shared
}

// New returns a message.
func New(key, english string, args ...any) Message {
	return Message{&parts{key: key, english: english, args: args}}
}

// Plural returns a message whose form depends on the argument that fills {count}. A text that
// does not show the count, such as the caption under a big number, takes it as its last argument.
func Plural(key, singular, plural string, args ...any) Message {
	return Message{&parts{key: key, english: plural, singular: singular, args: args}}
}

// Verbatim returns text that is never translated, such as a player's name or a number.
func Verbatim(text string) Message { return Message{&parts{english: text}} }

// Text is New for a message that is shown at once.
func Text(key, english string, args ...any) string { return New(key, english, args...).String() }

// With returns the message with other arguments.
func (m Message) With(args ...any) Message {
	p := m.parts()
	p.args = args
	return Message{&p}
}

// Capital returns the message with a capital first letter, in whichever language it is shown.
func (m Message) Capital() Message {
	p := m.parts()
	p.capital = true
	return Message{&p}
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.parts().key == "" && m.parts().english == "" }

// String returns the message in the language that is in use.
func (m Message) String() string { return Current().Format(m) }

// English is for what must not depend on the language, such as the command line's output.
func (m Message) English() string { return english.Format(m) }

// Key returns the message's key in a catalogue, or "" for verbatim text.
func (m Message) Key() string { return m.parts().key }

// ID tells the message from any other, and is the same in every language.
func (m Message) ID() string {
	p := m.parts()
	if p.key == "" {
		return p.english
	}
	if len(p.args) == 0 {
		return p.key
	}
	words := []string{p.key}
	for _, arg := range p.args {
		if inner, isMessage := arg.(Message); isMessage {
			words = append(words, inner.ID())
		} else {
			words = append(words, fmt.Sprint(arg))
		}
	}
	return strings.Join(words, " ")
}

// Join puts messages in a row, with a dot between each and the next. It skips any that are zero.
func Join(messages ...Message) Message {
	var joined Message
	for _, part := range messages {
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
