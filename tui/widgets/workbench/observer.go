package workbench

import (
	"slices"
	"strings"

	"ddblab/checks/play/history"
	"ddblab/internal/app/playground"
	"ddblab/internal/dynamo/engine/api"
	"ddblab/internal/dynamo/engine/faults"
	"ddblab/internal/dynamo/engine/item"
	"ddblab/internal/dynamo/engine/requestlog"
	"ddblab/tui/views/pictures"
	"ddblab/tui/widgets/browser"
)

// kept is how many reads, requests, keys and rows a scene holds: more than
// the tallest terminal shows.
const kept = 64

// observer turns what a bench has recorded into a scene.
type observer struct {
	bench *playground.Bench
	trail *browser.Trail
	scene pictures.Scene
	seen  int // the last request looked at

	command      api.Cost // of the current command so far
	reading      bool     // the current command's last request was a read, which more pages may follow
	written      []write  // newest first
	table, index string   // what the learner used last
	migrating    bool     // the lesson is about an index build, or one has begun
	draining     bool     // an index is catching up, so the scene changes by itself
}

// write is an item that was written; it has at least the table's key.
type write struct {
	table string
	item  item.Item
}

func (o *observer) beginCommand() { o.command, o.reading = api.Cost{}, false }

// look brings the scene up to date. The rows of the index picture take a pass
// over every table, so they are left out unless it is shown.
func (o *observer) look(withRows bool) pictures.Scene {
	entries := o.bench.Recorder.Since(o.seen)
	for _, entry := range entries {
		o.note(entry)
	}
	if total := o.bench.Recorder.Total(); len(entries) > 0 {
		o.scene.Charges, o.scene.Metrics = total.Charges, o.bench.Engine.Metrics()
		// Heat fades within a second, so the picture keeps the last busy one.
		heat := o.bench.Engine.Heat(kept)
		if o.scene.Frames == nil && len(o.bench.Heat) > 0 {
			heat = o.bench.Heat
		}
		if len(heat) > 0 {
			o.scene.Frames = []history.Frame{{Heat: heat, Requests: o.seen, Throttled: total.Throttled}}
		}
	}
	o.scene.Copies, o.scene.Placement = o.copies(withRows), o.placement()
	if o.migrating {
		o.scene.Migrating = o.bench.Engine.Tables()
	}
	return o.scene
}

func (o *observer) note(entry requestlog.Entry) {
	line := requestlog.Summarize(entry)
	o.seen = entry.Seq
	o.scene.Requests = keepLast(append(o.scene.Requests, line))
	if o.command.Add(line.Cost); len(line.Cost.Charges) > 0 {
		o.scene.Latest = o.command.Charges
	}
	if line.Error != "" {
		return
	}
	if line.Table != "" {
		o.table = line.Table
	}
	if line.Index != "" {
		o.index = line.Index
	}
	written := writes(entry.Request)
	o.written = append(written, o.written[:min(len(o.written), kept)]...)
	isRead := len(written) == 0 && line.Cost.RCU() > 0
	if isRead {
		o.noteRead(line, o.reading && faults.Continues(entry.Request))
	}
	o.reading = isRead
}

func (o *observer) noteRead(line requestlog.Line, nextPage bool) {
	if !nextPage {
		read := pictures.Read{Label: strings.TrimSpace(line.Op + " " + line.Table + " " + line.Index), Detail: line.Detail}
		if line.Op == "ExecuteStatement" { // the statement names its own table
			read = pictures.Read{Label: line.Detail}
		}
		o.scene.Reads = keepLast(append(o.scene.Reads, read))
	}
	read := &o.scene.Reads[len(o.scene.Reads)-1]
	read.Read += line.Cost.Read
	read.Returned += line.Cost.Returned
	read.RCU += line.Cost.RCU()
}

// writes lists the items that a request writes, the last first.
func writes(request api.Request) []write {
	var list []write
	add := func(table string, it item.Item) { list = append(list, write{api.TableName(table), it}) }
	switch in := request.Input.(type) {
	case *api.PutItemInput:
		add(in.TableName, in.Item)
	case *api.UpdateItemInput:
		add(in.TableName, in.Key)
	case *api.DeleteItemInput:
		add(in.TableName, in.Key)
	case *api.BatchWriteItemInput:
		for table, requests := range in.RequestItems {
			for _, r := range requests {
				if r.PutRequest != nil {
					add(table, r.PutRequest.Item)
				} else if r.DeleteRequest != nil {
					add(table, r.DeleteRequest.Key)
				}
			}
		}
	case *api.TransactWriteItemsInput:
		for _, action := range in.TransactItems {
			switch {
			case action.Put != nil:
				add(action.Put.TableName, action.Put.Item)
			case action.Update != nil:
				add(action.Update.TableName, action.Update.Key)
			case action.Delete != nil:
				add(action.Delete.TableName, action.Delete.Key)
			}
		}
	}
	slices.Reverse(list)
	return list
}

func keepLast[T any](list []T) []T { return list[max(0, len(list)-kept):] }
