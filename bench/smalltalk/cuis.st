"How the runner prints in Cuis."!

!BenchRunner class methodsFor: 'printing'!
emit: line
	StdIOWriteStream stdout nextPutAll: line; newLine; flush! !
