//go:build js

package bridge

import (
	"pocketarcade/internal/msg"
)

// RunJob sends a job to the worker program and waits for its reply, so it must not be
// called during a frame. page/jobs.js is the other half.
func (p Page) RunJob(name string, input []byte) ([]byte, error) {
	reply, err := await(p.host.Call("runJob", name, toArray(input)))
	if err == nil {
		return toBytes(reply), nil
	}
	if err.Error() == "stopped" {
		return nil, msg.Error("browser.job-stopped",
			"this browser could not finish the work; it may have too little memory")
	}
	return nil, errDownload
}
