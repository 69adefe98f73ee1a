package boards

import (
	"context"
	"database/sql"
	"regexp"
	"unicode/utf8"

	"pocketarcade/internal/msg"
)

// termName allows no space, because a space ends the period in a ladder's name. It leaves the length to
// [CheckTerm], since a counted repeat of every letter would take more than half a megabyte.
var termName = regexp.MustCompile(`^[\pL\pN][\pL\pN._-]*$`)

// CheckTerm says what is wrong with a term's name.
func CheckTerm(name string) error {
	const longest = 32
	if utf8.RuneCountInString(name) > longest || !termName.MatchString(name) {
		return msg.Error("owner.term.name",
			"a term's name is 1 to 32 letters, digits, dots and dashes, such as autumn-2030")
	}
	return nil
}

// Archive keeps the all-time boards as a term's, and empties those of the day and
// the week. Daily challenges are left alone, since nobody could play them again.
func (b *Boards) Archive(ctx context.Context, term string) error {
	if err := CheckTerm(term); err != nil {
		return err
	}
	return b.write(ctx, func(tx *sql.Tx) error {
		taken, err := queryValue[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM terms WHERE name = $1)`, term)
		if err != nil {
			return err
		}
		if taken {
			return ErrTermTaken
		}
		err = exec(ctx, tx, `
			INSERT INTO terms (name, ended_at, last_score)
			VALUES ($1, $2, (SELECT last_score FROM server))`, term, b.nowMillis())
		if err != nil {
			return err
		}
		err = exec(ctx, tx, `UPDATE scores SET term = $1 WHERE term = '' AND board NOT LIKE $2`, term, dailyPattern)
		if err != nil {
			return err
		}
		if err := archiveLadders(ctx, tx, "bests", term); err != nil {
			return err
		}
		return archiveLadders(ctx, tx, "tallies", term)
	})
}

// archiveLadders renames a table's all-time ladders to the term's, and deletes those of days and weeks.
func archiveLadders(ctx context.Context, tx *sql.Tx, table, term string) error {
	allTimePrefix := LadderOf("", AllTime)
	termPrefix := LadderOf("", Term(term))
	err := exec(ctx, tx, `
		UPDATE `+table+` SET ladder = replace(ladder, $1, $2)
		WHERE ladder LIKE $3 AND ladder NOT LIKE $4`, allTimePrefix, termPrefix, allTimePrefix+"%", dailyPattern)
	if err != nil {
		return err
	}
	anyTermPattern := Term("%")
	return exec(ctx, tx, `
		DELETE FROM `+table+`
		WHERE ladder NOT LIKE $1 AND ladder NOT LIKE $2`, anyTermPattern, dailyPattern)
}

// Terms lists the archived terms, latest first.
func (b *Boards) Terms(ctx context.Context) ([]string, error) {
	return queryColumn[string](ctx, b, `SELECT name FROM terms ORDER BY ended_at DESC, name`)
}
