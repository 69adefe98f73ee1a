package shell

import (
	"strconv"

	"pocketarcade/internal/msg"
)

// LockTitle names the lock, which is a grown-up's PIN for the whole device.
var LockTitle = msg.New("lock.title", "Lock")

// Guard does something that the lock guards: at once if there is no lock, and otherwise once the PIN is given.
// Whatever deletes, imports or starts sending to a server must go through it.
func (a *Arcade) Guard(do func()) {
	if !a.Data.Lock().IsSet() {
		do()
		return
	}
	pad := a.NewPINPad(msg.New("lock.ask", "Ask a grown-up for the PIN"))
	pad.Entered = func(pin string) {
		if !a.Data.Lock().Allows(pin) {
			pad.Refuse(msg.New("lock.wrong", "That is not the PIN"))
			return
		}
		a.Stage.Pop()
		do()
	}
	pad.forgotten = func() { a.Stage.Replace(a.newWayOut()) }
	a.Push(pad)
}

// Guarded returns a function that calls Guard, for a button.
func (a *Arcade) Guarded(do func()) func() { return func() { a.Guard(do) } }

// GuardRoom is Guard for going into a room. Coming back to it after a reload needs no PIN.
func (a *Arcade) GuardRoom(code string, enter func()) {
	if a.Data.IsRoomAllowed(code) {
		enter()
		return
	}
	a.Guard(enter)
}

// RemoveLock takes the lock off, and says so.
func (a *Arcade) RemoveLock() {
	a.Data.RemoveLock()
	a.Notify(msg.Text("lock.removed", "The lock is off"))
}

// newWayOut removes the lock for whoever can do a long multiplication. Each wrong answer brings another sum, so
// trying numbers in turn is of no use.
func (a *Arcade) newWayOut() *PINPad {
	pad := a.NewPINPad(msg.Message{})
	pad.showsDigits = true
	var answer string
	ask := func() {
		random := a.Data.FreshHeader().Nonce
		first := hardFactor(random)
		second := hardFactor(random >> 32)
		answer = strconv.Itoa(first * second)
		pad.Prompt = msg.New("lock.sum", "To remove the lock, a grown-up works out {first} × {second}", first, second)
	}
	pad.Entered = func(digits string) {
		if digits != answer {
			pad.Refuse(msg.New("lock.wrong-sum", "Not quite. Try this one."))
			ask()
			a.Announce(pad.Prompt.String())
			return
		}
		a.Stage.Pop()
		a.RemoveLock()
	}
	ask()
	return pad
}

// hardFactor returns a number from 43 to 99 that does not end in 0, 1 or 2. The product of two has as many
// digits as a PIN.
func hardFactor(random uint64) int {
	tens := 4 + random%6
	units := 3 + random/6%7
	return int(10*tens + units)
}
