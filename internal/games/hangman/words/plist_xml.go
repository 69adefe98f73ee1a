package words

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"howett.net/plist"

	"pocketarcade/internal/msg"
)

// maxTokenSize bounds one tag or one stretch of text, which encoding/xml holds many times over.
const maxTokenSize = 1 << 20

var (
	errNotPropertyList = msg.Error("hangman.file.not-a-property-list",
		"XML or HTML, but not a property list; save the words one to a line instead")
	errLongToken = msg.Error("hangman.file.long-token", "a property list with a tag or a text of more than 1 MiB")
)

// readXMLPropertyList takes the size of the file as well as its text, since both stay in memory.
func (c *collector) readXMLPropertyList(text string, fileSize int) error {
	pieces, err := checkXML(withoutDeclaration(text), fileSize)
	if err != nil {
		return err
	}
	var whole any
	for _, piece := range pieces {
		var root any
		_, err := plist.Unmarshal([]byte(piece.opening+piece.body+piece.closing), &root)
		if err != nil {
			return msg.Error("hangman.file.with-detail", "{fault} ({detail})", errDamaged, fmt.Sprintf("%.100q", err))
		}
		whole = joinPieces(whole, withObjects(root), piece.cutKey)
	}
	return c.readValue(whole)
}

// withoutDeclaration drops the XML declaration. The text is UTF-8 by now, whatever encoding that names.
func withoutDeclaration(text string) string {
	_, rest, found := strings.Cut(text, "?>")
	if found && strings.HasPrefix(text, "<?xml") {
		return rest
	}
	return text
}

var ampersands = strings.NewReplacer(
	"&#", "&#", "&amp;", "&amp;", "&apos;", "&apos;", "&quot;", "&quot;", "&lt;", "&lt;", "&gt;", "&gt;", "&", "&amp;")

// escapeAmpersands mends the bare ones in a list that was typed by hand, which XML forbids.
func escapeAmpersands(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return ampersands.Replace(text)
}

// checkXML measures a list and cuts it into pieces. It also refuses words that the library would
// pass over in silence: those outside any <string>, and those after the end of the list.
func checkXML(text string, fileSize int) ([]piece, error) {
	text = escapeAmpersands(text)
	// The file and its text are in use, and the heap doubles before its garbage is collected.
	memory := 4 * max(fileSize, len(text))
	if memory > maxMemory {
		return nil, errTooMuchMemory
	}
	cutter := xmlCutter{text: text, memory: memory}
	var check xmlCheck
	source := &io.LimitedReader{R: strings.NewReader(text)}
	decoder := xml.NewDecoder(source)
	for {
		source.N = maxTokenSize
		token, err := decoder.Token()
		switch {
		case source.N == 0:
			return nil, errLongToken
		case errors.Is(err, io.EOF) && check.lists > 0:
			return cutter.pieces, nil
		case err != nil:
			return nil, explainXMLError(err)
		}
		line, _ := decoder.InputPos()
		if err := check.take(token, line); err != nil {
			return nil, err
		}
		if err := cutter.take(token, int(decoder.InputOffset())); err != nil {
			return nil, err
		}
	}
}

func explainXMLError(err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	if !ok || strings.HasPrefix(syntax.Msg, "unexpected EOF") {
		return errIncomplete
	}
	return faultAt(syntax.Line, msg.Verbatim(fmt.Sprintf("%.100s", syntax.Msg)))
}

func faultAt(line int, fault msg.Message) error {
	number := strconv.Itoa(line) // which takes no comma
	return msg.Error("hangman.file.at-line", "line {line} of the property list: {fault}", number, fault)
}

// xmlCheck follows the elements of an XML property list.
type xmlCheck struct {
	// depth counts the open elements, and lists counts the outermost ones. Neither
	// counts <plist>.
	depth, lists int
	inPlist      bool
	// inText is true inside an element that holds text, such as <string>.
	inText bool
}

func (c *xmlCheck) take(token xml.Token, line int) error {
	switch token := token.(type) {
	case xml.StartElement:
		return c.open(token.Name.Local, line)
	case xml.EndElement:
		if token.Name.Local == "plist" && c.lists == 0 {
			return errNoList
		}
		c.depth = max(0, c.depth-1)
		c.inText = false
	case xml.CharData:
		if !c.inText && trim(string(token)) != "" {
			text := fmt.Sprintf("%.20q", trim(string(token)))
			return faultAt(line, msg.New("hangman.file.stray-text", "{text} is outside any <string>", text))
		}
	}
	return nil
}

func (c *xmlCheck) open(name string, line int) error {
	isContainer := name == "array" || name == "dict"
	outermost := c.depth == 0
	switch {
	case outermost && c.lists > 0:
		return faultAt(line, msg.New("hangman.file.after-the-end", "more follows the end of the list"))
	case outermost && !c.inPlist && name == "plist":
		c.inPlist = true
		return nil
	case outermost && !isContainer && c.inPlist:
		return errNoList
	case outermost && !isContainer:
		return errNotPropertyList
	case c.inText || name == "plist":
		tag := fmt.Sprintf("<%.20s>", name)
		return faultAt(line, msg.New("hangman.file.stray-tag", "{tag} where a value should be", tag))
	case c.depth > maxNesting:
		return faultAt(line, msg.New("hangman.file.too-deep", "nested more than {depth} deep", maxNesting))
	}
	if outermost {
		c.lists++
	}
	c.depth++
	c.inText = !isContainer
	return nil
}
