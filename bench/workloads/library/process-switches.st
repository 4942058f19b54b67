"Passes a token around a ring of processes that wait on semaphores."!

BenchWorkload subclass: #ProcessSwitchesWorkload
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!ProcessSwitchesWorkload methodsFor: 'running'!
run
	| turns done passes |
	turns := (1 to: 10) collect: [:each | Semaphore new].
	done := Semaphore new.
	passes := 0.
	1 to: turns size do: [:place |
		[2000 timesRepeat: [
			(turns at: place) wait.
			passes := passes + 1.
			(turns at: place \\ turns size + 1) signal].
		done signal] fork].
	turns first signal.
	turns size timesRepeat: [done wait].
	^ passes!

expected
	^ 10 * 2000! !
