package boards

import (
	"cmp"
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/online"
)

// MaxNameLength is the most characters in a server's name.
const MaxNameLength = 40

// Settings are the owner's choices for the whole server.
type Settings struct {
	Name string
	// Closed keeps out every player who has not registered yet.
	Closed bool
}

func (s *Settings) fields() []any { return []any{&s.Name, (*intBool)(&s.Closed)} }

// Settings returns the owner's choices, with the default name if none has been given.
func (b *Boards) Settings(ctx context.Context) (Settings, error) {
	settings, err := queryOne(ctx, b, (*Settings).fields, `SELECT name, closed FROM server`)
	settings.Name = cmp.Or(settings.Name, online.DefaultServerName.English())
	return settings, err
}

// CheckServerName returns a server's name as it will be shown, or what is wrong with it.
func CheckServerName(name string) (string, error) {
	isControl := func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
	if !utf8.ValidString(name) || strings.ContainsFunc(name, isControl) {
		return "", msg.Error("owner.name.control-characters", "a server's name cannot have control characters")
	}
	name = strings.Join(strings.Fields(norm.NFC.String(name)), " ")
	isVisible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	if !strings.ContainsFunc(name, isVisible) || utf8.RuneCountInString(name) > MaxNameLength {
		return "", msg.Error("owner.name.length", "a server's name has 1 to {most} characters", MaxNameLength)
	}
	return name, nil
}

// SetServerName stores a name that has passed [CheckServerName].
func (b *Boards) SetServerName(ctx context.Context, name string) error {
	return b.writeOne(ctx, `UPDATE server SET name = $1`, name)
}

// SetClosed closes the server to new players, or opens it again.
func (b *Boards) SetClosed(ctx context.Context, closed bool) error {
	return b.writeOne(ctx, `UPDATE server SET closed = $1`, intBool(closed))
}
