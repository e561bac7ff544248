//! The only importer of serenity.
