package words

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const maxNesting = 64

var errNotPropertyList = errors.New("XML or HTML, but not a property list; save the words one to a line instead")

func xmlValues(text string) stream {
	return func(visit func(value) error) error {
		x := xmlReader{all: text, rest: text, visit: visit}
		return x.document()
	}
}

// xmlReader reads as much of XML as property lists use.
type xmlReader struct {
	all, rest string
	visit     func(value) error
}

// tag is a start tag, or an end tag if its name starts with a slash.
type tag struct {
	name  string
	empty bool // as in <true/>
}

func (x *xmlReader) document() error {
	t, err := x.nextTag()
	wrapped := t.name == "plist"
	if wrapped && !t.empty {
		t, err = x.nextTag()
	}
	switch {
	case err != nil:
		return err
	case wrapped && t.name != "array" && t.name != "dict":
		return errNoList
	case t.name != "array" && t.name != "dict":
		return errNotPropertyList
	}
	if err := x.value(t, value{}); err != nil {
		return err
	}
	if wrapped {
		if err := x.expect("/plist"); err != nil {
			return err
		}
	}
	if _, err := x.nextTag(); !errors.Is(err, errIncomplete) {
		return x.fault("more follows the end of the list")
	}
	return nil
}

// value reads the element that t starts. v says where it is.
func (x *xmlReader) value(t tag, v value) (err error) {
	switch t.name {
	case "array":
		v.kind = arrayKind
	case "dict":
		v.kind = dictionaryKind
	case "string":
		v.kind = stringKind
		v.text, err = x.content(t)
	case "integer", "real", "date", "data", "true", "false":
		_, err = x.content(t)
	default:
		err = x.fault("<%.20s> where a value should be", t.name)
	}
	if err == nil {
		err = x.visit(v)
	}
	if err != nil || t.empty || v.kind != arrayKind && v.kind != dictionaryKind {
		return err
	}
	return x.children(t, v.depth+1)
}

func (x *xmlReader) children(parent tag, depth int) error {
	if depth > maxNesting {
		return x.fault("nested more than %d deep", maxNesting)
	}
	for {
		t, err := x.nextTag()
		if err != nil || t.name == "/"+parent.name {
			return err
		}
		child := value{depth: depth}
		if parent.name == "dict" {
			if t.name != "key" {
				return x.fault("<%.20s> where <key> should be", t.name)
			}
			if child.key, err = x.content(t); err != nil {
				return err
			}
			if t, err = x.nextTag(); err != nil {
				return err
			}
		}
		if err := x.value(t, child); err != nil {
			return err
		}
	}
}

// content reads the text of the element that t starts, and its end tag.
func (x *xmlReader) content(t tag) (string, error) {
	if t.empty {
		return "", nil
	}
	text, err := x.text()
	if err != nil {
		return "", err
	}
	return text, x.expect("/" + t.name)
}

func (x *xmlReader) expect(name string) error {
	t, err := x.nextTag()
	if err == nil && t.name != name {
		return x.fault("<%.20s> where <%s> should be", t.name, name)
	}
	return err
}

func (x *xmlReader) nextTag() (tag, error) {
	stray, err := x.text()
	if err != nil {
		return tag{}, err
	}
	if stray = trim(stray); stray != "" {
		return tag{}, x.fault("%.20q is outside any <string>", stray)
	}
	inside, err := x.cutAt(">")
	if err != nil {
		return tag{}, err
	}
	name, empty := strings.CutSuffix(inside[1:], "/")
	if end := strings.IndexAny(name, " \t\n"); end >= 0 {
		name = name[:end]
	}
	return tag{name, empty}, nil
}

// text reads up to the next tag, passing over comments and declarations.
func (x *xmlReader) text() (string, error) {
	var text strings.Builder
	for {
		end := strings.IndexByte(x.rest, '<')
		if end < 0 {
			return "", errIncomplete
		}
		text.WriteString(unescape(x.rest[:end]))
		x.rest = x.rest[end:]
		var err error
		switch {
		case strings.HasPrefix(x.rest, "<![CDATA["):
			var section string
			section, err = x.cutAt("]]>")
			text.WriteString(strings.TrimPrefix(section, "<![CDATA["))
		case strings.HasPrefix(x.rest, "<!--"):
			_, err = x.cutAt("-->")
		case strings.HasPrefix(x.rest, "<?"), strings.HasPrefix(x.rest, "<!"):
			_, err = x.cutAt(">")
		default:
			return text.String(), nil
		}
		if err != nil {
			return "", err
		}
	}
}

// cutAt reads past a mark, and returns what came before it.
func (x *xmlReader) cutAt(mark string) (string, error) {
	before, after, found := strings.Cut(x.rest, mark)
	if !found {
		return "", errIncomplete
	}
	x.rest = after
	return before, nil
}

func (x *xmlReader) fault(format string, args ...any) error {
	line := 1 + strings.Count(x.all[:len(x.all)-len(x.rest)], "\n")
	return fmt.Errorf("line %d of the property list: %s", line, fmt.Sprintf(format, args...))
}

// unescape replaces numbered characters, such as &#233;. XML's named ones are
// all punctuation, so an entry with one is not a word either way.
func unescape(text string) string {
	if !strings.Contains(text, "&#") {
		return text
	}
	var plain strings.Builder
	plain.Grow(len(text))
	for {
		before, after, _ := strings.Cut(text, "&#")
		number, rest, ended := strings.Cut(after, ";")
		base := 10
		if digits, hex := strings.CutPrefix(number, "x"); hex {
			number, base = digits, 16
		}
		code, err := strconv.ParseInt(number, base, 32)
		if !ended || err != nil {
			return plain.String() + text
		}
		plain.WriteString(before)
		plain.WriteRune(rune(code))
		text = rest
	}
}
