// Package capacity turns sizes into capacity units, by the rules of "DynamoDB
// read and write operations" in the Developer Guide.
package capacity

import "ddblab/internal/dynamo/engine/model"

// Consistency is the price of reading 4 KB.
type Consistency float64

// The three kinds of read.
const (
	Eventual      Consistency = 0.5
	Strong        Consistency = 1
	Transactional Consistency = 2
)

// TransactionFactor multiplies a transaction's writes to the table. Its index
// writes cost what they always do.
const TransactionFactor = 2

// Read is the cost of reading so many bytes at once. Reading nothing still
// costs one step.
func Read(bytes int, c Consistency) float64 {
	return steps(bytes, model.ReadUnitBytes) * float64(c)
}

// Write is the cost of writing so many bytes. Writing nothing still costs one
// unit.
func Write(bytes int) float64 {
	return steps(bytes, model.WriteUnitBytes)
}

func steps(bytes, step int) float64 {
	return float64(max(1, (bytes+step-1)/step))
}
