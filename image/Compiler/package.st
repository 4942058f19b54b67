Package { #name : 'Compiler' }
