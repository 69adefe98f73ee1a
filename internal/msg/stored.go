package msg

import (
	"strconv"
	"strings"
)

// A stored message is written as its key and its arguments, as in
//
//	@join(@snake.level(6),@gems(14))
//
// so that it can be shown in any language later. Verbatim text is written in quotes.
const storedMark = "@"

// storable holds the messages that Decode knows. It is filled as the program starts.
var storable []Message

// Storable declares a message that may be stored, as captions and summaries are. It must be called
// for a package-level variable, and its key and arguments must never change once it is released.
func Storable(m Message) Message {
	storable = append(storable, m)
	return m
}

// Encode writes a message that is made only of Storable and Verbatim ones, numbers and strings.
func (m Message) Encode() string {
	if m.IsZero() {
		return ""
	}
	return m.encode()
}

// encode writes even a message that says nothing, so that as an argument it keeps its place.
func (m Message) encode() string {
	p := m.parts()
	if p.key == "" {
		return storedMark + strconv.Quote(p.english)
	}
	args := make([]string, len(p.args))
	for i, arg := range p.args {
		switch arg := arg.(type) {
		case Message:
			args[i] = arg.encode()
		case int:
			args[i] = strconv.Itoa(arg)
		default:
			args[i] = Verbatim(english.formatArgument(arg)).encode()
		}
	}
	return storedMark + p.key + "(" + strings.Join(args, ",") + ")"
}

// Decode reads what Encode wrote. It also reads English, which release 0.1.0 stored and which the
// server's API gives. A message that it does not know says nothing.
func Decode(text string) Message {
	if !strings.HasPrefix(text, storedMark) {
		return fromEnglish(text)
	}
	decoded, rest := decodeValue(text, 0)
	m, _ := decoded.(Message)
	if rest != "" {
		return Message{}
	}
	return m
}

// deepest bounds how far messages may nest, since stored text can come from an imported file.
const deepest = 16

// decodeValue reads a number or a message from the start of text. It returns nil if there is neither.
func decodeValue(text string, depth int) (value any, rest string) {
	body, isMessage := strings.CutPrefix(text, storedMark)
	if !isMessage {
		rest = strings.TrimLeft(text, "-0123456789")
		number, err := strconv.Atoi(strings.TrimSuffix(text, rest))
		if err != nil {
			return nil, ""
		}
		return number, rest
	}
	quoted, err := strconv.QuotedPrefix(body)
	if err == nil {
		verbatim, _ := strconv.Unquote(quoted)
		return Verbatim(verbatim), body[len(quoted):]
	}
	key, rest, _ := strings.Cut(body, "(")
	m, known := findStorable(key)
	if !known || depth == deepest {
		return nil, ""
	}
	var args []any
	for !strings.HasPrefix(rest, ")") {
		value, rest = decodeValue(strings.TrimPrefix(rest, ","), depth+1)
		if value == nil {
			return nil, ""
		}
		args = append(args, value)
	}
	return m.With(args...), rest[1:]
}

func findStorable(key string) (Message, bool) {
	for _, m := range storable {
		if m.parts().key == key {
			return m, true
		}
	}
	return Message{}, false
}
