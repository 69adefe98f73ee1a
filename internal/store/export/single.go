package export

import (
	"bufio"
	"bytes"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// A server keeps a player's runs one by one. Each is the number of the format, and then what an export has of it.

// EncodeSave writes one unfinished run by itself.
func EncodeSave(save store.Save) []byte {
	var e encoder
	e.number(formatVersion)
	e.save(save)
	return e.out
}

// EncodeResult writes one finished run by itself.
func EncodeResult(result store.Result) []byte {
	var e encoder
	e.number(formatVersion)
	e.result(result)
	return e.out
}

// DecodeSave reads what EncodeSave wrote, with all the checks of an import.
func DecodeSave(owner identity.ID, data []byte) (store.Save, error) {
	d := newSingleDecoder(data)
	save := d.save(owner)
	return save, d.err
}

// DecodeResult reads what EncodeResult wrote, with all the checks of an import.
func DecodeResult(owner identity.ID, data []byte) (store.Result, error) {
	d := newSingleDecoder(data)
	result := d.result(owner)
	return result, d.err
}

func newSingleDecoder(data []byte) *decoder {
	d := &decoder{body: bufio.NewReader(bytes.NewReader(data)), left: int64(len(data))}
	d.number(run.ErrNewer, formatVersion)
	return d
}
