package msg

import (
	"strconv"
	"strings"
)

// longestEnglish is more than any caption or summary has. It bounds the work of recognising one.
const longestEnglish = 200

// mostParts is how many parts can be joined, with an argument in each, and still be decoded.
const mostParts = deepest - 1

// fromEnglish finds the Storable messages that give a text in English. Any part that none gives
// is kept as it is, so nothing is lost.
func fromEnglish(text string) Message {
	if len(text) > longestEnglish {
		return Verbatim(text)
	}
	texts := strings.Split(text, " · ")
	if len(texts) > mostParts {
		return Verbatim(text)
	}
	var parts []Message
	for _, part := range texts {
		m, found := recognise(part)
		if !found {
			m = Verbatim(part)
		}
		parts = append(parts, m)
	}
	joined := Join(parts...)
	if joined.English() != text {
		return Verbatim(text)
	}
	return joined
}

func recognise(text string) (Message, bool) {
	for _, m := range storable {
		for _, pattern := range []string{m.parts().english, m.parts().singular} {
			args, matches := match(pattern, text)
			if matches && pattern != "" {
				return m.With(args...), true
			}
		}
	}
	return Message{}, false
}

// match returns what would fill a pattern's placeholders to give a text. Each must be a number, or
// a message in its turn.
func match(pattern, text string) (args []any, matches bool) {
	for {
		before, _, after, found := cutPlaceholder(pattern)
		if !found {
			return args, text == pattern
		}
		rest, begins := strings.CutPrefix(text, before)
		if !begins {
			return nil, false
		}
		end := len(rest)
		if after != "" {
			following, _, _, _ := cutPlaceholder(after)
			end = strings.Index(rest, following)
		}
		if end <= 0 || before == "" && after == "" {
			return nil, false
		}
		arg, isArgument := recogniseArgument(rest[:end])
		if !isArgument {
			return nil, false
		}
		args = append(args, arg)
		pattern, text = after, rest[end:]
	}
}

func recogniseArgument(text string) (any, bool) {
	number, err := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	if err == nil {
		return number, true
	}
	// Only a counted thing is ever put inside another message, which keeps this search short.
	for _, m := range storable {
		digits, _, _ := strings.Cut(text, " ")
		count, err := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
		if err == nil && m.parts().singular != "" && m.With(count).English() == text {
			return m.With(count), true
		}
	}
	return nil, false
}
