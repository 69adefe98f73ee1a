//go:build linux

package rooms_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pocketarcade/e2e/harness"
)

func fill(b *harness.Browser, field, text string) {
	b.Tap(field)
	harness.Call(b, input.InsertText, input.InsertTextParams{Text: text})
}

// newBrowser has not opened the arcade yet. Its requests may fail, since the network is going to drop them.
func (n *slowNetwork) newBrowser(t *testing.T, on harness.Phone) *harness.Browser {
	b := harness.NewBrowser(t, on)
	b.Address = n.address
	b.Offline.Store(true)
	return b
}

func TestALessonSurvivesASlowNetworkAReloadAndALateChild(t *testing.T) {
	t.Parallel()
	network := serveSlowly(t)
	teacher := network.newBrowser(t, harness.Laptop)
	teacher.Visit("")
	teacher.Tap("Host a room", "Practise", "Words", "New list")
	fill(teacher, "Words", "gym")
	teacher.Tap("Preview", "Save", "Open the room")
	code := harness.AwaitMatch(teacher, `Room code (\d+)`)[1]

	ann := network.newBrowser(t, harness.SmallPhone)
	ann.Visit("#/room/" + code)
	fill(ann, "Your real name", "Ann")
	ann.Tap("Use this name")
	ann.Await("Ann")
	ann.Screenshot("room-lobby")
	teacher.Tap("Start round")

	ben := network.newBrowser(t, harness.SmallPhone)
	ben.Visit("")
	harness.GuessByTouch(ann, "zg")
	ann.Do(chromedp.Reload())
	if ann.Await("Z").Value == "" {
		t.Error("the reload gave back a miss")
	}
	ben.Tap("Join a room")
	fill(ben, "Room code", code)
	ben.Tap("Join")
	harness.GuessByTouch(ben, "abcde")
	network.dropAll()
	ann.Tap("Y", "Guess")
	ann.Screenshot("room-round")
	ann.Tap("M", "Guess")
	ben.Tap("F", "Guess")
	ben.Await("This is how it is spelt")
	teacher.Await("1st: Ann, 100 points")
	teacher.Screenshot("room-projector")

	teacher.Tap("End round")
	ben.Await("You are 2nd of 2")
	ben.Screenshot("room-between")
	teacher.Tap("Show the podium", "Finish")
	ann.Await("You came 1st with 100 points")
	ben.Await("To practise: gym")
	ben.Screenshot("room-podium")
}
