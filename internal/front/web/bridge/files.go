//go:build js

package bridge

import (
	"errors"
	"fmt"
	"sync/atomic"
)

// inFrame is set while the page waits for a frame. Waiting for the page then would deadlock.
var inFrame atomic.Bool

// saveFile says only what is known of the file. page/files.js is the other half.
func (p Page) saveFile(name string, data []byte) (where string, err error) {
	array := toArray(data)
	if !inFrame.Load() {
		outcome, err := await(p.host.Call("saveAndConfirm", name, array))
		if err != nil {
			return "", fmt.Errorf("the browser could not save the file (%w)", err)
		}
		switch outcome.Get("kind").String() {
		case "saved":
			return "The file is saved as " + outcome.Get("name").String() + ".", nil
		case "shared":
			return "The file has gone to the place that you chose.", nil
		case "cancelled":
			return "", errors.New("saving was cancelled, so there is no file")
		}
	}
	downloadAsked := p.host.Call("offerFile", name, array).Bool()
	if downloadAsked {
		return "Look for " + name + " in this browser's downloads. If it is not there, press Save file below.", nil
	}
	return "The file is not saved yet. Press Save file below, and choose a place for it.", nil
}
