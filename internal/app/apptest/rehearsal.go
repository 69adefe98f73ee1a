package apptest

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/fnv"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pocketarcade/internal/msg/catalogue"
	"pocketarcade/internal/ui"
	"pocketarcade/internal/ui/raster"
	"pocketarcade/internal/ui/uitest"
)

// rehearsal is a screen that was drawn in one language.
type rehearsal struct {
	scene *ui.Scene
	// keys holds the key of each text that the screen asked for.
	keys map[string]string
}

// fingerprint tells apart screens that ask for different messages.
func (r rehearsal) fingerprint() uint64 {
	hash := fnv.New64a()
	for _, text := range slices.Sorted(maps.Keys(r.keys)) {
		_, _ = hash.Write([]byte(withoutFigures(text))) // A hash takes any write.
	}
	return hash.Sum64()
}

func (r rehearsal) hasTextThatEndsIn(line string) bool {
	for text := range r.keys {
		if strings.HasSuffix(text, line) {
			return true
		}
	}
	return false
}

// sourceOf returns the whole text that a drawn line is part of, and its key. The key is "" for a name or a number.
func (r rehearsal) sourceOf(line string) (text, key string) {
	if r.keys[line] != "" {
		return line, r.keys[line]
	}
	part := line
	if !r.hasTextThatEndsIn(line) {
		part = strings.TrimSuffix(line, "…")
	}
	var wholes, pieces []string
	for text := range r.keys {
		if strings.Contains(text, part) {
			wholes = append(wholes, text)
		} else if strings.Contains(line, text) {
			pieces = append(pieces, text)
		}
	}
	byLength := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	switch {
	case strings.IndexFunc(line, unicode.IsLetter) < 0:
		return line, ""
	case len(wholes) > 0:
		text = slices.MinFunc(wholes, byLength)
	case len(pieces) > 0:
		text = slices.MaxFunc(pieces, byLength)
	default:
		return line, ""
	}
	return text, r.keys[text]
}

// faults describes what does not fit, by names that are the same in every language. It leaves out the very
// lines that are excused, such as a long name.
func (r rehearsal) faults(excused []uitest.Misfit) map[string]string {
	faults := map[string]string{}
	for _, misfit := range uitest.Misfits(r.scene) {
		isAsInEnglish := func(other uitest.Misfit) bool {
			return other.Line.Text == misfit.Line.Text && other.Trouble == misfit.Trouble
		}
		if slices.ContainsFunc(excused, isAsInEnglish) {
			continue
		}
		text, key := r.sourceOf(misfit.Line.Text)
		if misfit.Trouble == uitest.CutShort && r.hasTextThatEndsIn(misfit.Line.Text) {
			continue // The ellipsis is the message's own.
		}
		description := fmt.Sprintf("%s: %q %s", cmp.Or(key, "(no key)"), text, misfit.Trouble)
		if misfit.Trouble == uitest.Overlapping {
			description += fmt.Sprintf(" %q", misfit.Other)
		} else {
			description += describeRoom(text, misfit)
		}
		faults[key+" "+string(misfit.Trouble)] = description
	}
	for _, text := range r.textsBrokenInAWord() {
		faults[r.keys[text]+" broken"] = fmt.Sprintf("%s: %q is broken in the middle of a word", r.keys[text], text)
	}
	for i, fault := range (&uitest.Driver{Scene: r.scene}).LayoutFaults() {
		faults[fmt.Sprint("control ", i)] = "(a control): " + fault
	}
	return faults
}

// textsBrokenInAWord returns the texts of which one line ends, and the next begins, between two letters.
func (r rehearsal) textsBrokenInAWord() (texts []string) {
	var above string
	for _, shape := range r.scene.Shapes {
		if shape.Kind != ui.TextShape {
			continue
		}
		last, _ := utf8.DecodeLastRuneInString(above)
		first, _ := utf8.DecodeRuneInString(shape.Text)
		joined := above + shape.Text
		areLetterKeys := utf8.RuneCountInString(above) == 1 || utf8.RuneCountInString(shape.Text) == 1
		if unicode.IsLower(last) && unicode.IsLower(first) && !areLetterKeys {
			text, key := r.sourceOf(joined)
			if key != "" && strings.Contains(text, joined) {
				texts = append(texts, text)
			}
		}
		above = shape.Text
	}
	return texts
}

// describeRoom estimates how long a text may be.
func describeRoom(text string, misfit uitest.Misfit) string {
	length := len([]rune(text))
	share := min(1, misfit.Line.Size.Y/ui.SmallestText)
	fitting := float64(length) * share
	switch {
	case misfit.Trouble == uitest.CutShort:
		fitting = float64(len([]rune(misfit.Line.Text)))
	case misfit.Trouble == uitest.Clipped:
		return fmt.Sprintf(" at %d characters", length)
	case text != misfit.Line.Text: // Wrapped text grows in both directions.
		fitting *= share
	}
	const report = ": it has %d characters, and there is room for about %.0f in a box %.0f wide"
	return fmt.Sprintf(report, length, fitting-0.5, misfit.Line.Size.X)
}

// photograph keeps a picture for the translator of one catalogue, if the screen has a fault or a text that no picture
// has yet.
func (l *languageTour) photograph(t testing.TB, r rehearsal, title string, hasFault bool) {
	folder := os.Getenv("ARCADE_TRANSLATED_SCREENSHOTS")
	if folder == "" || os.Getenv(catalogue.FileVariable) == "" {
		return
	}
	pictured := len(l.pictured)
	for _, shape := range r.scene.Shapes {
		if shape.Kind == ui.TextShape {
			_, key := r.sourceOf(shape.Text)
			l.pictured[key] = true
		}
	}
	if len(l.pictured) == pictured && !hasFault {
		return
	}
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) })
	name := fmt.Sprintf("%s-%08x.png", strings.Join(words, "-"), uint32(r.fingerprint()))
	if hasFault {
		name = "fault-" + name
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&file, raster.Scene(r.scene, ui.Width, ui.MinHeight)) // Writing to a buffer cannot fail.
	if err := os.WriteFile(filepath.Join(folder, name), file.Bytes(), 0o644); err != nil {
		t.Error(err)
	}
}
