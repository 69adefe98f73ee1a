package words

import (
	"errors"
	"slices"
	"strings"
)

// A binary property list is this mark, its objects, a table of their offsets
// and a trailer. A container refers to its contents by their place in the table.
const (
	binaryMark  = "bplist00"
	trailerSize = 32
)

// Types of object: the high half of an object's first byte.
const (
	typeInteger    = 0x1
	typeASCII      = 0x5
	typeUTF16      = 0x6
	typeArray      = 0xa
	typeDictionary = 0xd
)

// maxVisited bounds the bytes read in one pass. Objects can be shared, so a
// small file could otherwise stand for an enormous list.
const maxVisited = 4 * maxFileSize

var (
	errDamagedBinary = errors.New("a damaged or incomplete property list")
	errRepetitive    = errors.New("a property list that unpacks to far more than the 32 MiB limit")
)

type binaryReader struct {
	objects, offsets []byte
	offsetSize       int
	referenceSize    int
	visited          int
	visit            func(value) error
}

func binaryValues(data []byte) stream {
	return func(visit func(value) error) error {
		end := len(data) - trailerSize
		if end < len(binaryMark) {
			return errIncomplete
		}
		trailer := data[end:]
		b := binaryReader{offsetSize: int(trailer[6]), referenceSize: int(trailer[7]), visit: visit}
		table := bigEndian(trailer[24:])
		if min(b.offsetSize, b.referenceSize) < 1 || max(b.offsetSize, b.referenceSize) > 8 || table > uint64(end) {
			return errDamagedBinary
		}
		b.objects, b.offsets = data[:table], data[table:end]
		return b.value(trailer[16:24], value{})
	}
}

// value reads the object that a reference names. v says where it is.
func (b *binaryReader) value(reference []byte, v value) error {
	objectType, body, err := b.object(reference)
	if err != nil {
		return err
	}
	var keys, children []byte
	switch objectType {
	case typeASCII, typeUTF16:
		v.kind, v.text = stringKind, decodeString(objectType, body)
	case typeArray:
		v.kind, children = arrayKind, body
	case typeDictionary:
		v.kind, keys, children = dictionaryKind, body[:len(body)/2], body[len(body)/2:]
	}
	if err := b.visit(v); err != nil || v.depth == deepestWord {
		return err
	}
	for at := 0; at < len(children); at += b.referenceSize {
		child := value{depth: v.depth + 1}
		if v.kind == dictionaryKind {
			keyType, key, err := b.object(keys[at:][:b.referenceSize])
			if err != nil {
				return err
			}
			child.key = decodeString(keyType, key)
		}
		if err := b.value(children[at:][:b.referenceSize], child); err != nil {
			return err
		}
	}
	return nil
}

// object returns an object's type and, if it is a string or a container, the
// bytes of its text or references.
func (b *binaryReader) object(reference []byte) (objectType byte, body []byte, err error) {
	index := bigEndian(reference)
	if index >= uint64(len(b.offsets)/b.offsetSize) {
		return 0, nil, errDamagedBinary
	}
	offset := bigEndian(b.offsets[int(index)*b.offsetSize:][:b.offsetSize])
	if offset >= uint64(len(b.objects)) {
		return 0, nil, errDamagedBinary
	}
	objectType, count, body := b.objects[offset]>>4, uint64(b.objects[offset]&0xf), b.objects[offset+1:]
	unit := [16]int{typeASCII: 1, typeUTF16: 2, typeArray: b.referenceSize, typeDictionary: 2 * b.referenceSize}[objectType]
	if unit != 0 && count == 0xf { // the count is too large for the first byte, and follows as an integer
		if len(body) == 0 || body[0]>>4 != typeInteger || 1<<(body[0]&0xf) >= len(body) {
			return 0, nil, errDamagedBinary
		}
		end := 1 + 1<<(body[0]&0xf)
		count, body = bigEndian(body[1:end]), body[end:]
	}
	if unit != 0 && count > uint64(len(body)/unit) {
		return 0, nil, errDamagedBinary
	}
	body = body[:int(count)*unit]
	if b.visited += 1 + len(body); b.visited > maxVisited {
		return 0, nil, errRepetitive
	}
	return objectType, body, nil
}

func decodeString(objectType byte, body []byte) string {
	if objectType != typeUTF16 {
		return string(body)
	}
	// Surrogates become U+FFFD. No pair of them is a playable letter either.
	var text strings.Builder
	text.Grow(len(body) / 2 * 3)
	for unit := range slices.Chunk(body, 2) {
		text.WriteRune(rune(bigEndian(unit)))
	}
	return text.String()
}

func bigEndian(bytes []byte) (n uint64) {
	for _, b := range bytes {
		n = n<<8 | uint64(b)
	}
	return n
}
