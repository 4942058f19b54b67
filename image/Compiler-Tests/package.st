Package { #name : 'Compiler-Tests' }
