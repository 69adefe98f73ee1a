package boards

import (
	"context"
	"errors"
	"fmt"
	"regexp"
)

// A name has no space, because one ends the period in a ladder's name.
var termName = regexp.MustCompile(`^[\pL\pN][\pL\pN._-]{0,31}$`)

// CheckTerm says what is wrong with a term's name.
func CheckTerm(name string) error {
	if !termName.MatchString(name) {
		return errors.New("a term's name is 1 to 32 letters, digits, dots and dashes, such as autumn-2030")
	}
	return nil
}

// Archive keeps the all-time boards as a term's, and empties those of the day and
// the week. Daily challenges are left alone, since nobody could play them again.
func (b *Boards) Archive(ctx context.Context, term string) error {
	if err := CheckTerm(term); err != nil {
		return err
	}
	return b.write(ctx, func(tx *transaction) error {
		_, err := value[string](ctx, tx, `INSERT INTO terms SELECT $1, $2, last_score FROM server WHERE true ON CONFLICT DO NOTHING RETURNING name`, term, b.now())
		if errors.Is(err, ErrNotFound) {
			return fmt.Errorf("there is a term called %s already", term)
		}
		tx.exec(`UPDATE scores SET term = $1 WHERE term = '' AND board NOT LIKE $2`, term, anyDaily)
		current, archived := LadderOf("", AllTime), LadderOf("", Term(term))
		for _, table := range []string{"bests", "tallies"} {
			tx.exec(`UPDATE `+table+` SET ladder = replace(ladder, $1, $2) WHERE ladder LIKE $3 AND ladder NOT LIKE $4`,
				current, archived, current+"%", anyDaily)
			tx.exec(`DELETE FROM `+table+` WHERE ladder NOT LIKE $1 AND ladder NOT LIKE $2`, Term("%"), anyDaily)
		}
		return err
	})
}

// Terms lists the archived terms, latest first.
func (b *Boards) Terms(ctx context.Context) ([]string, error) {
	return collect(ctx, b, `SELECT name FROM terms ORDER BY ended_at DESC, name`, column[string])
}
