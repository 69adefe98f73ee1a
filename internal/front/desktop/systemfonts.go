package desktop

import (
	"bytes"
	"io"
	"log"
	"os"
	"slices"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// systemFonts finds fonts for the characters that Nunito lacks. The first search
// can take seconds, so it is done in the background.
type systemFonts struct {
	found func() // called when there is more to draw with

	mu     sync.Mutex
	byRune map[rune]*text.GoTextFaceSource // nil while it is sought, or if there is none

	searching sync.Mutex // guards the rest
	index     *fontscan.FontMap
	byFile    map[fontscan.Location]*text.GoTextFaceSource
}

func newSystemFonts(found func()) *systemFonts {
	return &systemFonts{
		found:  found,
		byRune: map[rune]*text.GoTextFaceSource{},
		byFile: map[fontscan.Location]*text.GoTextFaceSource{},
	}
}

// sources returns the fonts found so far for some characters.
func (s *systemFonts) sources(missing []rune) []*text.GoTextFaceSource {
	s.mu.Lock()
	defer s.mu.Unlock()
	var sources []*text.GoTextFaceSource
	for _, r := range missing {
		source, sought := s.byRune[r]
		if !sought {
			s.byRune[r] = nil
			go s.seek(r)
		}
		if source != nil && !slices.Contains(sources, source) {
			sources = append(sources, source)
		}
	}
	return sources
}

func (s *systemFonts) seek(r rune) {
	source := s.search(r)
	s.mu.Lock()
	s.byRune[r] = source
	s.mu.Unlock()
	s.found()
}

func (s *systemFonts) search(r rune) *text.GoTextFaceSource {
	s.searching.Lock()
	defer s.searching.Unlock()
	if s.index == nil {
		s.index = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		_ = s.index.UseSystemFonts("") // with none, the character is drawn as a box
		s.index.SetQuery(fontscan.Query{
			Families: []string{fontscan.SansSerif, fontscan.Emoji},
			Aspect:   font.Aspect{Weight: font.WeightBold},
		})
	}
	s.index.SetScript(language.LookupScript(r))
	face := s.index.ResolveFace(r)
	if face == nil {
		return nil
	}
	location := s.index.FontLocation(face.Font)
	if _, loaded := s.byFile[location]; !loaded {
		s.byFile[location] = loadFont(location)
	}
	return s.byFile[location]
}

func loadFont(location fontscan.Location) *text.GoTextFaceSource {
	file, err := os.ReadFile(location.File)
	if err != nil {
		return nil
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(file))
	if err != nil || int(location.Index) >= len(sources) {
		return nil
	}
	return sources[location.Index]
}
