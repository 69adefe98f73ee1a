package rooms_test

import (
	"testing"

	"pocketarcade/internal/room"
)

func TestALittlePlayerIsLetIntoARoomOnceForAsLongAsTheyStay(t *testing.T) {
	const asksForPIN = "Ask a grown-up for the PIN"
	c := newClass(t, room.Settings{Next: fiveSums, Rounds: 1})
	ann := c.newChild("Ann")
	ann.Data.SetLittle(ann.App.Me(), true)
	ann.Data.SetPIN("2580")
	ann.scan()
	ann.Expect(asksForPIN)
	ann.Type("2580")
	ann.await("^Ann$")

	reloaded := ann.secondTab()
	reloaded.await("^Ann$")
	reloaded.App.Follow("")
	reloaded.Step()
	reloaded.scan()
	reloaded.Expect(asksForPIN)
}
